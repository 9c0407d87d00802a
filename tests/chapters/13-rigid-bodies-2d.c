#include "support/command.h"
#include "support/rigid2.h"
#include "support/table.h"

static Body2 random_body(Random *random, Vec2 x)
{
    const double size = random_between(random, 0.4, 1);
    const Shape2 shape =
        random_below(random, 3) ? shape2_box(1, size) : shape2_disc(size / 2);
    const double density = random_between(random, 1, 5);
    Body2 body = body2_make(shape, density, x, random_between(random, 0, 7));
    body.omega = random_between(random, -5, 5);
    return body;
}

static const char *rows_of(const char *arguments)
{
    return shell_ok("stepwise %s --csv -", arguments);
}

static double last(const char *arguments, const char *column)
{
    return table_cell(rows_of(arguments), LAST_ROW, column);
}

static double largest(const char *csv, const char *column)
{
    double most = 0;
    for (size_t row = 0, rows = table_rows(csv); row < rows; row++) {
        const double size = fabs(table_cell(csv, row, column));
        most = size > most || isnan(size) ? size : most;
    }
    return most;
}

/* I/m is (a^2 + b^2)/12 for a box, and /18 for a right-angled triangle. */
START_TEST(shapes_have_the_textbook_inertia)
{
    const Body2 box = body2_make(shape2_box(2, 3), 5, ZERO, 0);
    ck_assert_double_eq_tol(1 / box.w, 30, 1e-12);
    ck_assert_double_eq_tol(1 / box.w_spin, 30 * 13 / 12.0, 1e-12);
    const Vec2 corners[] = {{10, 10}, {13, 10}, {10, 16}};
    Shape2 shape;
    ck_assert(shape2_polygon(&shape, corners, 3));
    ck_assert_double_eq_tol(shape.gyration, 45 / 18.0, 1e-12);
    assert_near(shape.corners[0], vec2(-1, -2), 1e-12);
    assert_near(shape.centre, vec2(11, 12), 1e-12);
    ck_assert_double_eq_tol(box.shape.inner_radius, 1, 1e-12);
}
END_TEST

START_TEST(bad_polygons_and_joints_are_refused)
{
    const Vec2 clockwise[] = {{0, 0}, {0, 1}, {1, 0}};
    const Vec2 dented[] = {{0, 0}, {3, 0}, {1, 1}, {0, 3}};
    Shape2 shape = shape2_disc(2);
    ck_assert(!shape2_polygon(&shape, clockwise, 3));
    ck_assert(!shape2_polygon(&shape, dented, 4));
    ck_assert(!shape2_polygon(&shape, dented, 2));
    ck_assert_double_eq(shape.radius, 2);
    World2 world = on_ground(unit_box(0, 1));
    world2_join(&world, 1, ZERO, 2, ZERO);
    ck_assert(world.incomplete && world.joint_count == 0);
    world2_free(&world);
}
END_TEST

START_TEST(a_thrown_plank_follows_a_parabola_and_keeps_its_energy)
{
    ck_assert_double_eq_tol(last("throw --time 1", "y"), 8 - G / 2, 1e-12);
    ck_assert_double_eq_tol(last("throw --time 1", "angle"), -8, 1e-12);
    const char *csv = rows_of("throw --stiffness 10 --dt 0.001");
    ck_assert_double_eq_tol(table_cell(csv, LAST_ROW, "energy"),
                            table_cell(csv, 0, "energy"), 1e-5);
}
END_TEST

START_TEST(an_overhanging_box_is_clipped_to_its_support)
{
    const Body2 under = unit_box(0, 0), over = unit_box(0.7, 0.99);
    const Manifold2 m = manifold2_find(&under, &over, 0);
    ck_assert_int_eq(m.count, 2);
    assert_near(m.normal, vec2(0, 1), 1e-12);
    assert_near(body2_to_world(&over, m.points[1]), vec2(0.2, 0.49), 1e-12);
    assert_near(body2_to_world(&over, m.points[0]), vec2(0.5, 0.49), 1e-12);

    const Body2 disc = body2_make(shape2_disc(1), 1, vec2(0.8, 0.9), 0);
    assert_near(manifold2_find(&under, &disc, 0).normal, vec2(0.6, 0.8), 1e-12);
}
END_TEST

/* From the first body to the second. */
static Vec2 normal_between(const Body2 *first, const Body2 *second, int *count)
{
    const Manifold2 m = manifold2_find(first, second, 0.1);
    *count = m.count;
    return m.flipped ? vec2_scale(vec2_rotate(m.normal, second->turn), -1)
                     : vec2_rotate(m.normal, first->turn);
}

START_TEST(either_order_gives_the_same_contact)
{
    Random random = {1};
    for (int trial = 0; trial < 200; trial++) {
        const Body2 a = random_body(&random, ZERO);
        const Body2 b = random_body(&random, vec2(0.7, 0.3));
        if (fabs(manifold2_body_separation(&a, &b).gap -
                 manifold2_body_separation(&b, &a).gap) <
            1e-3 * body2_pair_size(&a, &b))
            continue; /* a tie, which goes to the first */
        int one, other;
        const Vec2 n = normal_between(&a, &b, &one);
        assert_near(vec2_scale(n, -1), normal_between(&b, &a, &other), 1e-12);
        ck_assert_int_eq(one, other);
    }
}
END_TEST

/* The angular momentum is about the origin. */
static Vec3 momenta(const World2 *world)
{
    Vec3 sum = vec3(0, 0, 0);
    for (size_t i = 0; i < world->body_count; i++) {
        const Body2 *b = &world->bodies[i];
        const double turning =
            vec2_cross(b->x, b->v) + b->shape.gyration * b->omega;
        sum = vec3_along(sum, vec3(b->v.x, b->v.y, turning), 1 / b->w);
    }
    return sum;
}

START_TEST(collisions_conserve_momentum_and_never_add_energy)
{
    Random random = {2};
    for (int trial = 0; trial < 1200; trial++) {
        World2 world = world2_make();
        world.gravity = ZERO;
        Body2 a = random_body(&random, ZERO);
        Body2 b =
            random_body(&random, vec2(1.6, random_between(&random, -0.3, 0.3)));
        a.v.x = random_between(&random, 3, 20);
        a.restitution = trial % 3 / 2.0;
        a.friction = b.friction = trial % 4 / 3.0;
        world2_add(&world, a);
        world2_add(&world, b);
        const Vec3 before = momenta(&world);
        const double energy = world2_energy(&world);
        run_frames(&world, 40);
        ck_assert_double_gt(vec2_length(world.bodies[1].v), 0);
        ck_assert_double_lt(vec3_distance(momenta(&world), before), 1e-10);
        ck_assert_msg(world2_energy(&world) <= energy * (1 + 1e-12),
                      "trial %d gains %g", trial,
                      world2_energy(&world) / energy - 1);
        world2_free(&world);
    }
}
END_TEST

/* Each bounce returns e^2 of the height. Flight and impact are both exact, so
   with e = 1 only rounding changes the energy. */
START_TEST(an_elastic_ball_keeps_its_height_for_a_minute)
{
    for (int halves = 1; halves <= 2; halves++) {
        Body2 ball = body2_make(shape2_disc(0.1), 1, vec2(0, 1.1), 0);
        const double e = ball.restitution = halves / 2.0;
        World2 world = on_ground(ball);
        const double energy = world2_energy(&world);
        run_frames(&world, 30);
        double highest = 0, most = 0;
        for (int k = 0; k < 3600; k++) {
            run_frames(&world, 1);
            highest = fmax(highest, world.bodies[1].x.y - 0.1);
            most = fmax(most, world2_energy(&world));
        }
        ck_assert_double_eq_tol(highest, e * e, 1e-3);
        ck_assert_double_le(most, energy * (1 + 1e-9));
        if (e == 1)
            ck_assert_double_eq_tol(world2_energy(&world) / energy, 1, 1e-9);
        world2_free(&world);
    }
}
END_TEST

/* Equal masses exchange their velocities in each elastic impact. Undoing the
   overlaps in which the discs stop leaves them a trace of speed. */
START_TEST(a_blow_passes_down_a_row_of_discs)
{
    const double gaps[] = {0, 1e-4, 1e-3, 0.02};
    for (size_t trial = 0; trial < 2 * COUNT(gaps); trial++) {
        const double speed = trial % 2 ? 200 : 3;
        World2 world = weightless();
        for (int i = 0; i < 8; i++) {
            const Vec2 x = vec2(i * (0.5 + gaps[trial / 2]), 0);
            Body2 disc = body2_make(shape2_disc(0.25), 1, x, 0);
            disc.restitution = 1;
            disc.v.x = i == 0 ? speed : 0;
            world2_add(&world, disc);
        }
        run_frames(&world, 30);
        for (int i = 0; i < 8; i++)
            assert_near(world.bodies[i].v, vec2(i == 7 ? speed : 0, 0),
                        1e-3 * speed);
        world2_free(&world);
    }
}
END_TEST

/* By symmetry it neither spins nor moves sideways, on one support or on two. */
START_TEST(a_plank_that_lands_flat_bounces_flat)
{
    for (int supports = 1; supports <= 2; supports++) {
        World2 world = world2_make();
        add_box(&world, 1, 0.2, 1, 0, 1.1);
        world.bodies[0].restitution = 0.5;
        for (int i = 0; i < supports; i++)
            add_box(&world, 0.4, 1, INFINITY, 0.8 * i - 0.4 * (supports - 1),
                    -0.5);
        run_frames(&world, 35);
        ck_assert_double_gt(world.bodies[0].v.y, 0.5);
        ck_assert_double_lt(fabs(world.bodies[0].omega), 1e-6);
        ck_assert_double_lt(fabs(world.bodies[0].v.x), 1e-6);
        world2_free(&world);
    }
}
END_TEST

START_TEST(a_bouncy_stack_comes_to_rest)
{
    for (int discs = 0; discs <= 1; discs++) {
        World2 world = with_ground();
        for (int i = 0; i < 4; i++) {
            Body2 body = body2_make(discs ? shape2_disc(0.5) : shape2_box(1, 1),
                                    1 + 4 * i, vec2(0, 0.75 + 1.25 * i), 0);
            body.restitution = 0.8;
            world2_add(&world, body);
        }
        run_frames(&world, 900);
        ck_assert_double_lt(top_speed(&world), 1e-3);
        assert_near(world.bodies[4].x, vec2(0, 3.5), 0.05);
        world2_free(&world);
    }
}
END_TEST

/* The contacts' springs make a column of 10 cm boxes buckle at about seven. */
START_TEST(a_column_of_30_stands_if_its_contacts_are_cached)
{
    for (int trial = 0; trial < 3; trial++) {
        const double side = trial == 0 ? 1 : 0.1;
        World2 world = with_ground();
        world.cache = trial < 2;
        world.adaptive = false;
        const size_t top = add_column(&world, 30, side, 0.002);
        run_frames(&world, world.cache ? 3600 : 600);
        const Vec2 x = vec2_scale(world.bodies[top].x, 1 / side);
        ck_assert(world.cache ? fabs(x.x) < 0.5 && x.y > 25 : x.y < 15);
        world2_free(&world);
    }
}
END_TEST

/* By symmetry it has no cause to lean either way. */
START_TEST(an_aligned_column_stays_straight)
{
    World2 world = with_ground();
    world.adaptive = false;
    const size_t top = add_column(&world, 30, 0.1, 0);
    run_frames(&world, 300);
    ck_assert_double_lt(fabs(world.bodies[top].x.x), 1e-9);
    world2_free(&world);
}
END_TEST

/* With a step of s between boxes of side 1, the n above the first have their
   centre of mass s (n + 1) / 2 from its centre, and tip if that exceeds 1/2. */
START_TEST(a_leaning_stack_falls_when_statics_says_so)
{
    for (int falls = 0; falls <= 1; falls++) {
        World2 world = with_ground();
        for (int i = 0; i < 5; i++)
            world2_add(&world, unit_box(i * (falls ? 0.21 : 0.19), i + 0.5));
        run_frames(&world, 400);
        ck_assert_int_eq(world.bodies[5].x.y < 4, falls);
        world2_free(&world);
    }
}
END_TEST

/* A table that tilts at omega, a degree a second, lets go at atan mu. A time t
   later the box gains speed at g sqrt(1 + mu^2) omega t. */
START_TEST(a_cached_contact_follows_a_table_that_tilts)
{
    for (int frames = 960; frames <= 1020; frames += 30) {
        const double omega = PI / 180, mu = tan(omega * frames * FRAME);
        World2 world = world2_make();
        add_box(&world, 4, 0.2, INFINITY, 0, -0.1);
        add_box(&world, 0.4, 0.1, 1, 0, 0.05);
        const Body2 *table = &world.bodies[0], *box = &world.bodies[1];
        world.bodies[0].friction = world.bodies[1].friction = mu;
        world.bodies[0].omega = omega;
        run_frames(&world, frames - 12);
        ck_assert_double_lt(fabs(body2_to_local(table, box->x).x), 5e-4);
        run_frames(&world, 132);
        const double distance = G * hypot(1, mu) * omega * 2 * 2 * 2 / 6;
        ck_assert_double_eq_tol(-body2_to_local(table, box->x).x / distance, 1,
                                0.03);
        world2_free(&world);
    }
}
END_TEST

START_TEST(a_body_stands_on_a_face_however_narrow)
{
    for (int power = 2; power <= 4; power++) {
        const double tip = 0.4 * pow(10, -power);
        const Vec2 corners[] = {
            {-tip / 2, 0}, {tip / 2, 0}, {0.2, 0.5}, {-0.2, 0.5}};
        Shape2 shapes[] = {shape2_box(tip, 0.3), shape2_box(tip, tip),
                           shape2_disc(0)};
        ck_assert(shape2_polygon(&shapes[2], corners, 4));
        for (size_t i = 0; i < COUNT(shapes); i++) {
            const double height = -shapes[i].corners[0].y;
            World2 world =
                on_ground(body2_make(shapes[i], 1, vec2(0, height), 0));
            run_frames(&world, 10);
            ck_assert_double_gt(world.bodies[1].x.y, fmax(height - 2e-4, 0));
            world2_free(&world);
        }
    }
}
END_TEST

/* The friction angle is atan 0.3 = 16.7 degrees. */
START_TEST(a_block_holds_or_slides_as_coulomb_says)
{
    ck_assert_double_lt(
        fabs(last("incline --angle 16.5 --time 20", "distance")), 1e-3);
    for (int degrees = 17; degrees <= 45; degrees += 7) {
        const char *csv =
            shell_ok("stepwise incline --angle %d --every 60 --csv -", degrees);
        const double angle = degrees * PI / 180;
        const double a =
            table_cell(csv, 2, "speed") - table_cell(csv, 1, "speed");
        ck_assert_double_eq_tol(a / (G * (sin(angle) - 0.3 * cos(angle))), 1,
                                0.01);
    }
}
END_TEST

/* A rolling disc gains speed at two thirds of g sin a, all the way. */
START_TEST(the_slope_is_as_long_as_the_run)
{
    const double distance =
        last("incline --shape disc --time 60 --every 600", "distance");
    ck_assert_double_eq_tol(distance / (G / 3 * 60 * 60 / 2), 1, 1e-3);
}
END_TEST

START_TEST(a_sliding_disc_ends_rolling_at_two_thirds_of_its_speed)
{
    const char *csv = rows_of("incline --shape disc --angle 0 --speed 3");
    ck_assert_double_eq_tol(table_cell(csv, LAST_ROW, "speed"), 2, 0.002);
    ck_assert_double_eq_tol(table_cell(csv, LAST_ROW, "rim_speed"), 2, 0.002);
}
END_TEST

START_TEST(a_pyramid_of_20_rows_stands_for_a_minute)
{
    const char *csv = rows_of("pyramid --rows 20 --time 60 --every 10");
    ck_assert_double_lt(hypot(largest(csv, "sink"), largest(csv, "drift")),
                        0.04);
    ck_assert_double_lt(table_cell(csv, LAST_ROW, "speed"), 1e-6);
}
END_TEST

START_TEST(the_pyramid_needs_its_tricks)
{
    ck_assert_double_gt(
        last("pyramid --adaptive off --warm-start off --time 14", "sink"), 5);
    ck_assert_double_gt(
        last("pyramid --adaptive off --relax off --time 1", "speed"), 1);
    ck_assert_double_gt(
        last("pyramid --adaptive off --soft off --time 3", "speed"), 0.02);
    ck_assert_double_lt(last("pyramid --time 3", "speed"), 0.002);

    /* The springs' stiffness goes as the square of the number of substeps. */
    const double two = last("pyramid --rows 8 --time 3 --substeps 2", "sink");
    const double four = last("pyramid --rows 8 --time 3 --substeps 4", "sink");
    ck_assert_double_eq_tol(two / four, 4, 0.1);
}
END_TEST

/* 1,000 kg on two props of 1 kg. Each prop has two springs of 0.4 Omega^2 N/m
   above it, and two four times as stiff below. Omega is 15 pi for each substep
   in a frame, so with four the slab would sink by 22 cm. */
START_TEST(a_heavy_load_gets_the_substeps_that_it_needs)
{
    World2 world = with_ground();
    const size_t slab = add_box(&world, 4, 0.5, 500, 0, 0.35);
    for (int side = -1; side <= 1; side += 2)
        add_box(&world, 0.1, 0.1, 100, 1.5 * side, 0.05);
    run_frames(&world, 300);
    const double omega = 15 * PI * world2_substeps(&world);
    const double sink = 0.35 - world.bodies[slab].x.y;
    ck_assert_double_lt(sink, 0.05 * 0.1);
    ck_assert_double_eq_tol(sink * 2 * 0.4 * omega * omega / (1.25 * 500 * G),
                            1, 0.05);

    world2_remove(&world, slab);
    run_frames(&world, 300);
    ck_assert_int_eq(world2_substeps(&world), 4);
    world2_free(&world);

    /* No box of the 30 is pressed in by over 5% of its side. */
    ck_assert_double_lt(last("column --size 0.1 --time 4", "sink"),
                        30 * 0.05 * 0.1 / 2);
}
END_TEST

/* 1,000 kg hangs from five links of 1 kg and 20 cm. With four substeps, a hinge
   between two links would open by 14 cm. It may open by a tenth of a radius. */
START_TEST(a_light_chain_carries_a_heavy_load)
{
    World2 world = world2_make();
    add_box(&world, 1, 1, INFINITY, 0, 0.5);
    for (size_t i = 0; i <= 5; i++) {
        const Vec2 at = vec2(0, -0.2 * (double)i);
        add_box(&world, 0.05, 0.2, i < 5 ? 100 : 1e5, 0, at.y - 0.1);
        world2_join(&world, i, at, i + 1, at);
    }
    run_frames(&world, 600);
    ck_assert_double_eq_tol(world.bodies[6].x.y, -1.1, 6 * 0.01);
    world2_free(&world);
}
END_TEST

/* A rod swings on a hinge, and strikes a peg at its tip or near the hinge. It
   has one freedom, so it must turn back at e times the rate at which it came.
   The hinge is on the ground, or on a loose block that is far too heavy to
   move. */
START_TEST(a_jointed_body_bounces_as_newton_says)
{
    for (int trial = 0; trial < 16; trial++) {
        const double e = trial % 2 ? 1 : 0.5, peg = trial < 8 ? 0.98 : 0.12;
        World2 world = weightless();
        world.speculate = trial / 2 % 2;
        world.substeps = 16;
        add_box(&world, 1, 1, trial % 8 < 4 ? INFINITY : 1e9, -2, 0);
        Body2 rod = body2_make(shape2_box(1, 0.02), 50,
                               vec2_scale(vec2_turn(0.3), 0.5), 0.3);
        rod.restitution = e;
        rod.omega = -5;
        rod.v = vec2_scale(vec2_perp(rod.x), rod.omega);
        world2_join(&world, 0, ZERO, add_body(&world, rod), ZERO);
        add_body(&world,
                 body2_make(shape2_disc(0.05), INFINITY, vec2(peg, -0.06), 0));
        run_frames(&world, 12);
        ck_assert_double_eq_tol(world.bodies[1].omega, 5 * e, 0.005);
        world2_free(&world);
    }
}
END_TEST

START_TEST(relaxing_undoes_an_overlap_without_a_jump)
{
    for (int relax = 0; relax <= 1; relax++) {
        World2 world =
            on_ground(body2_make(shape2_disc(0.5), 1, vec2(0, 0.2), 0));
        world.gravity = ZERO;
        world.relax = relax;
        run_frames(&world, 60);
        if (relax)
            ck_assert_double_eq_tol(world.bodies[1].x.y, 0.5, 0.02);
        else
            ck_assert_double_gt(world.bodies[1].x.y, 2);
        world2_free(&world);
    }
}
END_TEST

START_TEST(a_stack_stands_through_a_pause_and_a_change_of_step)
{
    World2 world = on_ground(unit_box(0, 0.5));
    for (int i = 1; i < 5; i++)
        world2_add(&world, unit_box(0, i + 0.5));
    run_frames(&world, 240);
    const Vec2 top = world.bodies[5].x;
    ck_assert_int_eq(step2_world(&world, 0), STEP_OK);
    assert_near(world.bodies[5].x, top, 0);
    for (int k = 0; k < 240; k++) {
        step2_world(&world, FRAME / 2);
        assert_near(world.bodies[5].x, top, 0.02);
    }
    world2_free(&world);
}
END_TEST

/* Of 100 shots at 100 m/s at a wall 10 cm thick. */
static int shots_through(bool speculate)
{
    Random random = {3};
    int through = 0;
    for (int shot = 0; shot < 100; shot++) {
        World2 world = world2_make();
        world.speculate = speculate;
        const Shape2 shape =
            shot % 2 ? shape2_disc(0.05) : shape2_box(0.1, 0.1);
        const Vec2 from = vec2(random_between(&random, -4, -2), 0);
        Body2 bullet =
            body2_make(shape, 1, from, random_between(&random, 0, 7));
        bullet.v = vec2_scale(vec2_turn(random_between(&random, -1, 1)), 100);
        world2_add(&world, bullet);
        world2_add(&world, body2_make(shape2_box(0.1, 99), INFINITY, ZERO, 0));
        run_frames(&world, 12);
        through += !(world.bodies[0].x.x < 0);
        world2_free(&world);
    }
    return through;
}

START_TEST(a_fast_body_does_not_pass_through_a_thin_wall)
{
    ck_assert_int_eq(shots_through(true), 0);
    ck_assert_int_gt(shots_through(false), 50);
}
END_TEST

/* A small swing takes 2 pi sqrt(I / (m g d)). A hinge adds the body's own
   inertia to m d^2, and a rod tied to its centre does not. */
START_TEST(jointed_bodies_swing_with_the_right_period)
{
    for (int hinged = 0; hinged <= 1; hinged++) {
        const Vec2 pivot = vec2(0, 5);
        const Vec2 x = vec2_add(pivot, vec2_turn(0.05 - PI / 2));
        World2 world = on_ground(unit_box(x.x, x.y));
        world2_join(&world, 0, pivot, 1, hinged ? pivot : x);
        const double period = 2 * PI * sqrt((1 + hinged / 6.0) / G);
        for (int k = 0; k < 135; k++) /* two and a quarter swings */
            step2_world(&world, period / 60);
        ck_assert_double_eq_tol(world.bodies[1].x.x, 0, 0.002);
        ck_assert_double_eq_tol(world.bodies[1].v.x, -0.05 * 2 * PI / period,
                                0.003);
        ck_assert_double_lt(
            joint2_error(world.joints, world.bodies, world.bodies + 1), 1e-3);
        world2_free(&world);
    }
}
END_TEST

START_TEST(a_loaded_bridge_holds_together)
{
    const char *csv = rows_of("bridge --adaptive off --time 20 --every 4");
    ck_assert_double_lt(largest(csv, "gap"), 0.02);
    const char *state =
        shell_ok("stepwise bridge --adaptive off --time 20 --state -");
    for (size_t crate = 16; crate < 19; crate++)
        ck_assert_double_gt(table_cell(state, crate, "y"),
                            -table_cell(csv, LAST_ROW, "sag"));
}
END_TEST

/* A spring of 5 Hz hangs g / (2 pi 5)^2 below the hand. */
START_TEST(the_mouse_lifts_a_box_and_lets_it_fall_freely)
{
    World2 world = on_ground(unit_box(0, 0.5));
    world2_grab(&world, vec2(0, 0.5));
    world.hand.x = vec2(3, 20);
    run_frames(&world, 300);
    assert_near(world.bodies[1].x, vec2(3, 20 - G / (100 * PI * PI)), 0.002);
    world.holding = false;
    const double from = world.bodies[1].x.y;
    run_frames(&world, 60);
    ck_assert_double_eq_tol((from - world.bodies[1].x.y) / (G / 2), 1, 0.01);
    world2_free(&world);
}
END_TEST

START_TEST(a_tap_fells_the_dominoes_that_are_within_reach)
{
    ck_assert_double_eq(last("dominoes", "fallen"), 15);
    ck_assert_double_eq(last("dominoes --spacing 1.5", "fallen"), 1);
}
END_TEST

START_TEST(random_piles_stay_finite_and_in_their_room)
{
    for (int seed = 1; seed <= 9; seed++) {
        const char *csv = shell_ok(
            "stepwise pile --count 40 --time 3 --every 10 --seed %d --speed %d "
            "--restitution %g --csv -",
            seed, 11 * seed, seed % 3 / 2.0);
        ck_assert_double_eq(largest(csv, "outside"), 0);
        ck_assert_double_le(largest(csv, "energy"),
                            table_cell(csv, 0, "energy"));
    }
}
END_TEST

SUITE("13. Rigid bodies in the plane", shapes_have_the_textbook_inertia,
      bad_polygons_and_joints_are_refused,
      a_thrown_plank_follows_a_parabola_and_keeps_its_energy,
      an_overhanging_box_is_clipped_to_its_support,
      either_order_gives_the_same_contact,
      collisions_conserve_momentum_and_never_add_energy,
      an_elastic_ball_keeps_its_height_for_a_minute,
      a_blow_passes_down_a_row_of_discs, a_plank_that_lands_flat_bounces_flat,
      a_bouncy_stack_comes_to_rest,
      a_column_of_30_stands_if_its_contacts_are_cached,
      an_aligned_column_stays_straight,
      a_leaning_stack_falls_when_statics_says_so,
      a_cached_contact_follows_a_table_that_tilts,
      a_body_stands_on_a_face_however_narrow, the_slope_is_as_long_as_the_run,
      a_block_holds_or_slides_as_coulomb_says,
      a_sliding_disc_ends_rolling_at_two_thirds_of_its_speed,
      a_pyramid_of_20_rows_stands_for_a_minute, the_pyramid_needs_its_tricks,
      a_heavy_load_gets_the_substeps_that_it_needs,
      a_light_chain_carries_a_heavy_load, a_jointed_body_bounces_as_newton_says,
      relaxing_undoes_an_overlap_without_a_jump,
      a_stack_stands_through_a_pause_and_a_change_of_step,
      a_fast_body_does_not_pass_through_a_thin_wall,
      jointed_bodies_swing_with_the_right_period,
      a_loaded_bridge_holds_together,
      the_mouse_lifts_a_box_and_lets_it_fall_freely,
      a_tap_fells_the_dominoes_that_are_within_reach,
      random_piles_stay_finite_and_in_their_room)
