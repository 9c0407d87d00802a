/* The claims of chapter 25, each against an exact answer. */
#include "25-stacks-and-joints/puppet3.h"
#include "25-stacks-and-joints/vehicle3.h"
#include "support/command.h"
#include "support/table.h"
#include "support/worlds3.h"

/* The chapter's example: 1/M = 1 + 6 (1/4 + 1/4) at a corner of a unit cube. */
START_TEST(a_row_has_the_effective_mass_of_chapter_14)
{
    Body3 cube = body3_make(1, body3_box_inertia(1, vec3(1, 1, 1)));
    Motion3 ground = {ORIGIN, ORIGIN, 0, mat3_uniform(0)};
    Motion3 motion = rigid3_motion(&cube);
    Row3 row = row3_linear(Y_AXIS, ORIGIN, vec3(0.5, -0.5, 0.5));
    row3_weigh(&row, &ground, &motion);
    ck_assert_double_eq_tol(row.mass, 0.25, 1e-15);

    Random random = {1};
    cube = body3_make(2, body3_box_inertia(2, vec3(1, 2, 3)));
    cube.q = die_random_rotation(&random);
    const Vec3 n = random_direction(&random), r = die_random_vector(&random, 1);
    motion = rigid3_motion(&cube);
    row = row3_linear(n, ORIGIN, r);
    row3_apply(&row, &ground, &motion, 1);
    ck_assert_double_eq_tol(row3_speed(&row, &ground, &motion),
                            body3_inverse_effective_mass(&cube, r, n), 1e-12);
}
END_TEST

/* Against central differences, with both bodies moving. */
START_TEST(each_row_of_a_joint_is_the_rate_of_its_coordinate)
{
    Random random = {2};
    for (int trial = 0; trial < 50; trial++) {
        Body3 pair[2];
        for (int i = 0; i < 2; i++) {
            pair[i] = body3_make(1, vec3(1, 1, 1));
            pair[i].x = die_random_vector(&random, 1);
            pair[i].v = die_random_vector(&random, 1);
            pair[i].omega = die_random_vector(&random, 1);
            pair[i].q = die_random_rotation(&random);
        }
        Joint3 j = joint3_make(JOINT3_BALL, pair, pair + 1, ORIGIN,
                               random_direction(&random));
        Coordinates3 at[3];
        Motion3 a, b;
        for (int k = 0; k < 3; k++) {
            for (int i = 0; i < 2; i++)
                rigid3_advance(&pair[i], ORIGIN, k == 0 ? 0.7 : 1e-5);
            coordinates3_measure(&j.now, pose3_mul(rigid3_pose(pair), j.on_a),
                                 pose3_mul(rigid3_pose(pair + 1), j.on_b),
                                 pair[0].x, pair[1].x);
            at[k] = j.now;
            if (k == 1) {
                a = rigid3_motion(pair);
                b = rigid3_motion(pair + 1);
            }
        }
        for (int i = 0; i < JOINT3_COORDINATES; i++)
            ck_assert_double_eq_tol(
                row3_speed(&at[1].rows[i], &a, &b),
                (at[2].position[i] - at[0].position[i]) / 2e-5, 1e-6);
    }
}
END_TEST

START_TEST(a_column_of_20_stands_if_its_contacts_are_cached)
{
    trial_column3(0.1, 0.002, false, 600);
    Random random = {1};
    World3 world = with_ground();
    const size_t top = stacks3_column(&world, 20, 0.1, 0.002, &random);
    world.cache = world.adaptive = false;
    run_frames(&world, 180);
    ck_assert_double_lt(body(&world, top)->x.y, 1);
    world3_free(&world);
}
END_TEST

/* Each cube overhangs the last by d. The five above the lowest have their
   centre 3 d out, so they tip when d > 1/6, in x or in z. */
START_TEST(a_leaning_stack_falls_when_statics_says_so)
{
    for (int trial = 0; trial < 4; trial++) {
        World3 world = with_ground();
        const Vec3 lean = vec3_scale(trial < 2 ? X_AXIS : vec3(0.3, 0, -1),
                                     trial % 2 ? 0.175 : 0.155);
        for (int i = 0; i < 6; i++)
            stacks3_cube(&world, 1, 1,
                         vec3_along(vec3(0, i + 0.5, 0), lean, i));
        run_frames(&world, 300);
        ck_assert_int_eq(body(&world, 6)->x.y < 5, trial % 2);
        world3_free(&world);
    }
}
END_TEST

START_TEST(a_pyramid_comes_to_rest_without_sleep)
{
    World3 world = with_ground();
    const size_t top = stacks3_pyramid(&world, 6);
    run_frames(&world, 180);
    assert_close(body(&world, top)->x, vec3(0, 5.5, 0), 0.002);
    ck_assert_double_lt(world3_survey(&world).top_speed, 1e-8);
    world3_free(&world);
}
END_TEST

/* Every other step is short, by a factor of up to a million. Or it is random.
 */
START_TEST(a_stack_stands_through_a_change_of_step)
{
    const double shares[] = {0.5, 0.1, 0.01, 1e-4, 1e-6, 0};
    Random random = {1};
    for (size_t i = 0; i < COUNT(shares); i++) {
        World3 world = with_ground();
        const size_t top = stacks3_pyramid(&world, 3);
        run_frames(&world, 120);
        for (int k = 0; k < 200; k++) {
            const double share = shares[i] == 0 ? random_between(&random, 0, 1)
                                 : k % 2        ? 1
                                                : shares[i];
            ck_assert_int_eq(step3_world(&world, share * FRAME), STEP_OK);
            ck_assert_double_lt(world3_survey(&world).top_speed, 0.02);
        }
        assert_close(body(&world, top)->x, vec3(0, 2.5, 0), 0.001);
        world3_free(&world);
    }
}
END_TEST

START_TEST(the_mouse_lifts_a_cube_and_lets_it_fall_freely)
{
    World3 world = with_ground();
    stacks3_cube(&world, 1, 7, vec3(0, 0.5, 0));
    world3_grab(&world, 1, vec3(0, 0.5, 0));
    world.hand = vec3(1, 5, 2);
    run_frames(&world, 120);
    const double sag = G / pow(TWO_PI * 5, 2);
    assert_close(body(&world, 1)->x, vec3(1, 5 - sag, 2), 2e-3);
    world.holding = false;
    const Vec3 v = body(&world, 1)->v;
    run_frames(&world, 30);
    assert_close(body(&world, 1)->v, vec3_along(v, Y_AXIS, -G / 2), 1e-12);
    world3_free(&world);
}
END_TEST

/* Four springs of M Omega^2 above it and four below, where M is 1/4.04 kg and
   1/4 kg, and Omega is 60 pi and 120 pi. In the last trial the small cube gets
   more substeps: it takes 16 to keep its sag under 5%. */
START_TEST(a_cube_carries_100_times_its_mass)
{
    const double omega = TWO_PI * 30;
    const double sink = G * (100 * 1.01 + 101 / 4.0) / (omega * omega);
    for (int trial = 0; trial < 3; trial++) {
        const double side = trial ? 0.1 : 1, part = trial == 2 ? 1.0 / 16 : 1;
        World3 world = with_ground();
        world.adaptive = trial != 1;
        stacks3_cube(&world, side, 1, vec3(0, side / 2, 0));
        stacks3_cube(&world, side, 100, vec3(0.01 * side, 1.5 * side, 0));
        run_frames(&world, 3600);
        assert_close(body(&world, 2)->x,
                     vec3(0.01 * side, 1.5 * side - part * sink, 0), 0.003);
        world3_free(&world);
    }
}
END_TEST

/* A slab on four props of 1 kg, each of which sinks as a cube does under a
   quarter of it. With four substeps, 1,000 kg would sink by 9 cm. The last
   trial lets every impact bounce, which must not hide the load. */
START_TEST(a_heavy_load_gets_the_substeps_that_it_needs)
{
    const double masses[] = {100, 1000, 10000, 1000};
    for (size_t trial = 0; trial < COUNT(masses); trial++) {
        World3 world = with_ground();
        if (trial == COUNT(masses) - 1)
            world.bounce_threshold = 0;
        stacks3_box(&world, vec3(4, 0.5, 3), masses[trial], vec3(0, 0.35, 0));
        for (int i = 0; i < 4; i++)
            stacks3_cube(&world, 0.1, 1,
                         vec3(i & 1 ? 1.5 : -1.5, 0.05, i & 2 ? 1 : -1));
        run_frames(&world, 240);
        const double load = masses[trial] / 4, omega = contact_omega(&world);
        const double exact = G * (load + (load + 1) / 4) / (omega * omega);
        const double sink = 0.35 - body(&world, 1)->x.y;
        ck_assert_double_eq_tol(sink, exact, 0.05 * exact);
        ck_assert_double_lt(sink, 0.05 * 0.1);

        world3_remove(&world, 1);
        run_frames(&world, 300);
        ck_assert_int_eq(world.usual_substeps, 4);
        world3_free(&world);
    }
}
END_TEST

/* With four substeps it would sink by exercise 25.5's 0.106 m, and be crushed.
   Its lowest contact between cubes would sag by 10.5 mm, so it takes 16
   substeps or more to keep that under 5% of a side. Each doubling leaves a
   quarter. */
START_TEST(a_tower_of_small_cubes_stands)
{
    trial_column3(0.015, 0.002, true, 180);
    const char *csv =
        shell_ok("stepwise tower --size 0.015 --time 2 --every 999 --csv -");
    ck_assert_double_eq(table_cell(csv, LAST_ROW, "stacked"), 20);
    const double doublings =
        log(0.106 / table_cell(csv, LAST_ROW, "sink")) / log(4);
    ck_assert_double_gt(doublings, 1.5);
    ck_assert_double_eq_tol(doublings, round(doublings), 0.012);
}
END_TEST

/* Gravity is tilted by `slope`, toward `downhill`. */
static World3 on_slope(double slope, Vec3 downhill)
{
    World3 world = with_ground();
    world.gravity =
        vec3_along(vec3(0, -G * cos(slope), 0), downhill, G * sin(slope));
    return world;
}

/* Over the second half of a second. */
static Vec3 acceleration(World3 *world)
{
    run_frames(world, 30);
    const Vec3 v = body(world, 1)->v;
    run_frames(world, 30);
    return vec3_scale(vec3_sub(body(world, 1)->v, v), 2);
}

/* A brick, so that its effective mass differs with the direction. Coulomb's
   angle is atan 0.6, or 30.96 degrees. */
START_TEST(a_block_holds_and_slides_at_coulombs_angle_in_every_direction)
{
    const double degrees[] = {-0.2, 0.2, 10};
    for (int k = 0; k < 24; k++)
        for (size_t i = 0; i < COUNT(degrees); i++) {
            const double slope = atan(0.6) + degrees[i] * TWO_PI / 360;
            const Vec3 downhill =
                vec3(cos(TWO_PI * k / 24), 0, sin(TWO_PI * k / 24));
            World3 world = on_slope(slope, downhill);
            stacks3_box(&world, vec3(1, 0.3, 0.4), 2, vec3(0, 0.15, 0));
            const double exact = fmax(0, G * (sin(slope) - 0.6 * cos(slope)));
            assert_close(acceleration(&world), vec3_scale(downhill, exact),
                         0.01 * exact + 1e-6);
            if (i == 0)
                ck_assert_double_lt(vec3_length(body(&world, 1)->v), 1e-6);
            world3_free(&world);
        }
}
END_TEST

START_TEST(a_ball_rolls_with_five_sevenths_of_the_sliding_acceleration)
{
    for (int k = 0; k < 14; k++) {
        const Vec3 downhill = vec3(cos(k), 0, sin(k));
        World3 world = on_slope(0.4, downhill);
        add_ball(&world, 0.2, 3, vec3(0, 0.2, 0));
        world.bodies[1].friction = k % 2 ? 0.6 : 0;
        const double exact = (k % 2 ? 5.0 / 7 : 1) * G * sin(0.4);
        assert_close(acceleration(&world), vec3_scale(downhill, exact),
                     1e-3 * exact);
        world3_free(&world);
    }
}
END_TEST

/* The corners are at 1/sqrt 2 from the axis, and I = m/6. */
START_TEST(friction_stops_a_spinning_cube)
{
    World3 world = with_ground();
    stacks3_cube(&world, 1, 1, vec3(0, 0.5, 0));
    body(&world, 1)->omega.y = 20;
    run_frames(&world, 30);
    ck_assert_double_eq_tol(body(&world, 1)->omega.y,
                            20 - 0.5 * 6 * 0.6 * G / sqrt(2), 0.1);
    world3_free(&world);
}
END_TEST

/* A square tile of 1 m has rho^2 = 1/2 and I = m/6. With w = rho omega, and s
   the length of (v, w), the ellipsoid gives v' = -mu g v / s and
   w' = -3 mu g w / s. So w goes as v^3, and the distance that the tile slides
   is the integral of s / (mu g) over v. */
START_TEST(a_tile_stops_sliding_and_spinning_together)
{
    const double speeds[][2] = {{3, 5}, {3, 30}, {1, 30}};
    for (size_t trial = 0; trial < COUNT(speeds); trial++) {
        const double v0 = speeds[trial][0], w0 = speeds[trial][1] / sqrt(2);
        double exact = 0;
        for (int k = 0; k < 1000; k++) {
            const double part = (k + 0.5) / 1000;
            exact +=
                hypot(v0 * part, w0 * pow(part, 3)) * v0 / 1000 / (0.6 * G);
        }
        World3 world = with_ground();
        stacks3_box(&world, vec3(1, 0.05, 1), 1, vec3(0, 0.025, 0));
        run_frames(&world, 30);
        Body3 *tile = body(&world, 1);
        tile->v.x = v0;
        tile->omega.y = speeds[trial][1];
        for (int k = 0; k < 120; k++) {
            run_frames(&world, 1);
            const double spin = w0 * pow(tile->v.x / v0, 3) * sqrt(2);
            ck_assert_double_eq_tol(tile->omega.y, spin,
                                    0.02 * speeds[trial][1]);
        }
        ck_assert_double_eq_tol(tile->x.x, exact, 0.02 * exact);
        world3_free(&world);
    }
}
END_TEST

/* On one slab or across two, dead or bouncy, fast or too slow to bounce. */
START_TEST(a_flat_drop_gives_no_spin)
{
    for (int trial = 0; trial < 8; trial++) {
        World3 world = world3_make();
        const double height = trial & 1 ? 1 : 0.005, e = trial & 2 ? 0.7 : 0;
        world3_add(&world, shape3_box(vec3(0.3, 0.1, 0.2)), 1,
                   pose3(vec3(0, 0.1 + height, 0), quat_about(Y_AXIS, 0.4)));
        world.bodies[0].restitution = e;
        for (int side = -1; side <= (trial & 4 ? 1 : -1); side += 2)
            stacks3_box(&world, vec3(4, 1, 4), INFINITY,
                        vec3(trial & 4 ? 2 * side : 0, -0.5, 0));
        double spin = 0, rise = 0;
        for (int k = 0; k < 55; k++) {
            run_frames(&world, 1);
            spin = scalar_max(spin, vec3_length(body(&world, 0)->omega));
            rise = k < 30 ? 0 : fmax(rise, body(&world, 0)->x.y - 0.1);
        }
        ck_assert_double_lt(spin, trial & 4 ? 0.02 : 1e-9);
        ck_assert_double_eq_tol(rise, trial & 1 ? e * e : 0, 0.005);
        world3_free(&world);
    }
}
END_TEST

START_TEST(an_elastic_ball_keeps_its_height_for_a_minute)
{
    World3 world = with_ground();
    add_ball(&world, 0.1, 1, vec3(0, 1.1, 0));
    world.bodies[1].restitution = 1;
    run_frames(&world, 3600);
    ck_assert_double_eq_tol(world3_survey(&world).energy, 1.1 * G, 1e-6);
    world3_free(&world);
}
END_TEST

START_TEST(a_blow_passes_down_a_row_of_balls)
{
    const Vec3 d = vec3_unit(vec3(1, 2, 3));
    for (int trial = 0; trial < 2; trial++) {
        World3 world = weightless();
        for (int i = 0; i < 5; i++) {
            add_ball(&world, 0.5, 1,
                     vec3_scale(d, i ? i * (1 + trial * 1e-3) : -1));
            world.bodies[i].restitution = 1;
        }
        body(&world, 0)->v = vec3_scale(d, 3);
        run_frames(&world, 40);
        for (size_t i = 0; i < 5; i++)
            assert_close(body(&world, i)->v, vec3_scale(d, i == 4 ? 3 : 0),
                         1e-6);
        world3_free(&world);
    }
}
END_TEST

START_TEST(a_bouncy_stack_comes_to_rest)
{
    for (int trial = 0; trial < 2; trial++) {
        World3 world = with_ground();
        for (int i = 0; i < 4; i++) {
            const Vec3 x = vec3(0, 0.6 + 1.1 * i, 0);
            const size_t k = trial ? add_ball(&world, 0.5, 1, x)
                                   : stacks3_cube(&world, 1, 1, x);
            world.bodies[k].restitution = 0.8;
        }
        run_frames(&world, 600);
        ck_assert_double_lt(world3_survey(&world).top_speed, 1e-4);
        world3_free(&world);
    }
}
END_TEST

/* From the first time that x falls through zero to the third, halved. */
static double period(World3 *world, size_t i, Vec3 along)
{
    double times[3] = {0}, last = 0;
    for (int k = 1, n = 0; n < 3 && k < 1200; k++) {
        run_frames(world, 1);
        const double x = vec3_dot(body(world, i)->x, along);
        if (last > 0 && x <= 0)
            times[n++] = (k - x / (x - last)) * FRAME;
        last = x;
    }
    world3_free(world);
    return (times[2] - times[0]) / 2;
}

/* 2 pi sqrt(I / m g d), over the arithmetic-geometric mean of 1 and the cosine
   of half of the amplitude. The bob is a plank, or a small ball far out. */
START_TEST(a_hinged_pendulum_has_its_exact_period)
{
    const double amplitudes[] = {0.05, 0.5, 1};
    for (size_t trial = 0; trial < 2 * COUNT(amplitudes); trial++) {
        const double angle = amplitudes[trial / 2];
        const Quat yaw = quat_about(Y_AXIS, (double)trial);
        const Quat q = quat_mul(yaw, quat_about(Z_AXIS, angle));
        World3 world = world3_make();
        stacks3_cube(&world, 0.1, INFINITY, ORIGIN);
        world3_add(&world,
                   trial % 2 ? shape3_sphere(0.02)
                             : shape3_box(vec3(0.05, 1, 0.2)),
                   500, pose3(quat_rotate(q, vec3(0, -1, 0)), q));
        world3_add_joint(&world,
                         world3_joint(&world, JOINT3_HINGE, 0, 1, ORIGIN,
                                      quat_rotate(yaw, Z_AXIS)));
        double a = 1, b = cos(angle / 2);
        for (int k = 0; k < 6; k++) {
            const double mean = (a + b) / 2;
            b = sqrt(a * b);
            a = mean;
        }
        const double gyration = trial % 2 ? 0.4 * 0.02 * 0.02 : (0.01 + 4) / 12;
        const double exact = TWO_PI * sqrt((1 + gyration) / G) / a;
        ck_assert_double_eq_tol(period(&world, 1, quat_rotate(yaw, X_AXIS)),
                                exact, 0.01 * exact);
    }
}
END_TEST

/* A body of 3 kg, 1 m out along y from a joint at the origin. About x, through
   the joint, its moment is 3 (1/6 + 1) = 3.5. */
static World3 machine(unsigned kind, Coordinate3 coordinate, Drive3 drive)
{
    World3 world = weightless();
    stacks3_cube(&world, 0.1, INFINITY, ORIGIN);
    stacks3_cube(&world, 1, 3, Y_AXIS);
    Joint3 joint = world3_joint(&world, kind, 0, 1, ORIGIN, X_AXIS);
    joint.drives[coordinate] = drive;
    world3_add_joint(&world, joint);
    return world;
}

START_TEST(a_motor_gives_its_strength_until_it_has_its_speed)
{
    const Drive3 drive = {.motor = {.speed = 4, .strength = 7}};
    for (int slides = 0; slides < 2; slides++) {
        const Coordinate3 i = slides ? JOINT3_SLIDE : JOINT3_TWIST;
        World3 world = machine(slides ? JOINT3_SLIDER : JOINT3_HINGE, i, drive);
        const double rate = 7 / (slides ? 3 : 3.5);
        run_frames(&world, 60);
        ck_assert_double_eq_tol(world.joints[0].now.position[i], rate / 2,
                                0.01);
        run_frames(&world, 180);
        ck_assert_double_eq_tol(world.joints[0].now.position[i], 16 - 8 / rate,
                                0.05);
        ck_assert_double_lt(world3_joint_gap(&world), 1e-3);
        world3_free(&world);
    }
}
END_TEST

START_TEST(a_limit_stops_every_kind_of_joint_at_either_end)
{
    const unsigned kinds[] = {JOINT3_HINGE, JOINT3_SLIDER, JOINT3_BALL,
                              JOINT3_BALL};
    const Coordinate3 driven[] = {JOINT3_TWIST, JOINT3_SLIDE, JOINT3_TWIST,
                                  JOINT3_SWING_Z};
    for (size_t k = 0; k < COUNT(kinds); k++)
        for (int sign = -1; sign <= 1; sign += 2) {
            const Drive3 drive = {
                .motor = {.speed = 3 * sign, .strength = 50},
                .limit = {.on = true, .lower = -0.4, .upper = 0.9}};
            World3 world = machine(kinds[k], driven[k], drive);
            run_frames(&world, 60);
            ck_assert_double_eq_tol(world.joints[0].now.position[driven[k]],
                                    sign > 0 ? 0.9 : -0.4, 2e-3);
            world3_free(&world);
        }
}
END_TEST

/* A limb along x, which gravity pulls out of its cone in any direction. */
START_TEST(a_ball_joint_keeps_within_its_cone)
{
    for (int k = 0; k < 7; k++) {
        World3 world = world3_make();
        world.gravity = vec3(0, G * cos(k), G * sin(k));
        stacks3_cube(&world, 0.1, INFINITY, ORIGIN);
        stacks3_box(&world, vec3(1, 0.1, 0.2), 2, vec3(0.5, 0, 0));
        Joint3 joint = world3_joint(&world, JOINT3_BALL, 0, 1, ORIGIN, X_AXIS);
        joint.drives[JOINT3_CONE].limit =
            (Limit2){.on = true, .lower = -1, .upper = 0.6};
        world3_add_joint(&world, joint);
        run_frames(&world, 60);
        ck_assert_double_eq_tol(acos(vec3_unit(body(&world, 1)->x).x), 0.6,
                                2e-3);
        world3_free(&world);
    }
}
END_TEST

START_TEST(a_spring_has_the_period_and_the_sag_of_hookes_law)
{
    const Drive3 drive = {.spring = {.stiffness = 40}};
    World3 world = machine(JOINT3_SLIDER, JOINT3_SLIDE, drive);
    body(&world, 1)->v.x = 1;
    ck_assert_double_eq_tol(period(&world, 1, X_AXIS), TWO_PI * sqrt(3 / 40.0),
                            2e-3);
    for (int ball = 0; ball < 2; ball++) {
        world = machine(ball ? JOINT3_BALL : JOINT3_HINGE, JOINT3_TWIST, drive);
        body(&world, 1)->v.z = body(&world, 1)->omega.x = 0.5;
        ck_assert_double_eq_tol(period(&world, 1, Z_AXIS),
                                TWO_PI * sqrt(3.5 / 40), 2e-3);
    }
    world = machine(
        JOINT3_SLIDER, JOINT3_SLIDE,
        (Drive3){.spring = {.stiffness = 300, .damping = 60, .rest = 0.5}});
    world.gravity = vec3(-G, 3, 4);
    run_frames(&world, 180);
    assert_close(body(&world, 1)->x, vec3(0.5 - 3 * G / 300, 1, 0), 1e-3);
    world3_free(&world);
}
END_TEST

START_TEST(jointed_bodies_collide_only_if_asked)
{
    for (int collide = 0; collide < 2; collide++) {
        World3 world = with_ground();
        stacks3_cube(&world, 1, 1, Y_AXIS);
        Joint3 joint =
            world3_joint(&world, JOINT3_SLIDER, 0, 1, Y_AXIS, Y_AXIS);
        joint.collide = collide;
        world3_add_joint(&world, joint);
        run_frames(&world, 60);
        ck_assert_double_eq_tol(body(&world, 1)->x.y, collide ? 0.5 : 1 - G / 2,
                                0.03);
        world3_free(&world);
    }
}
END_TEST

/* A box cut in two unequal pieces, and turned, weighs as the whole box does. */
START_TEST(a_compound_has_the_inertia_of_the_whole)
{
    const Pose3 pose =
        pose3(vec3(1, 2, 3), quat_about(vec3_unit(vec3(1, 1, 2)), 1));
    const Piece3 pieces[] = {{shape3_box(vec3(0.5, 1, 0.5)),
                              pose3_mul(pose, pose3_at(vec3(-1, 0, 0))), 2},
                             {shape3_box(vec3(1, 1, 0.5)),
                              pose3_mul(pose, pose3_at(vec3(0.5, 0, 0))), 2}};
    const Body3 whole = compound3_body(pieces, 2);
    ck_assert_double_eq_tol(whole.mass, 12, 1e-12);
    assert_close(whole.x, pose.x, 1e-12);
    const Mat3 error = mat3_sub(rigid3_tensor(whole.q, whole.inertia),
                                rigid3_tensor(pose.q, vec3(5, 10, 13)));
    ck_assert_double_lt(mat3_dot(error, error), 1e-20);
}
END_TEST

/* A ball lies under a table, inside what would be its convex hull. */
START_TEST(a_table_stands_on_its_legs)
{
    World3 world = with_ground();
    Piece3 pieces[5] = {
        {shape3_box(vec3(1, 0.05, 0.6)), pose3_at(vec3(0, 0.85, 0)), 500}};
    for (int i = 0; i < 4; i++)
        pieces[i + 1] = (Piece3){
            shape3_box(vec3(0.05, 0.4, 0.05)),
            pose3_at(vec3(i & 1 ? 0.9 : -0.9, 0.4, i & 2 ? 0.5 : -0.5)), 500};
    const size_t table = world3_add_compound(&world, pieces, 5);
    const Vec3 start = body(&world, table)->x;
    const size_t ball = add_ball(&world, 0.3, 1, vec3(0, 0.3, 0));
    const size_t cup = stacks3_cube(&world, 0.1, 0.3, vec3(0.5, 0.95, 0));
    run_frames(&world, 120);
    assert_close(body(&world, table)->x, start, 1e-3);
    assert_close(body(&world, ball)->x, vec3(0, 0.3, 0), 1e-3);
    assert_close(body(&world, cup)->x, vec3(0.5, 0.95, 0), 1e-3);
    world3_free(&world);
}
END_TEST

/* Two columns of three, bodies 1 to 3 and 4 to 6, and a pendulum, 7. */
static World3 sleepers(void)
{
    World3 world = with_ground();
    world.sleep = true;
    for (int i = 0; i < 6; i++)
        stacks3_cube(&world, 1, 1, vec3(i < 3 ? 0 : 5, i % 3 + 0.5, 0));
    stacks3_cube(&world, 1, 1, vec3(10, 2, 0));
    world3_add_joint(&world, world3_joint(&world, JOINT3_HINGE, 0, 7,
                                          vec3(10, 3, 0), X_AXIS));
    run_frames(&world, 60);
    ck_assert_uint_eq(world3_survey(&world).awake, 0);
    return world;
}

START_TEST(an_island_sleeps_until_something_disturbs_it)
{
    const size_t awake[] = {3, 3, 2, 4, 1, 1, 7, 6, 7, 3, 1};
    for (size_t way = 0; way < COUNT(awake); way++) {
        World3 world = sleepers();
        if (way == 0)
            body(&world, 3)->v.x = 1;
        if (way == 1)
            rigid3_apply_force(&world.bodies[1], ORIGIN, X_AXIS);
        if (way == 2)
            world3_remove(&world, 1);
        if (way == 3) {
            add_ball(&world, 0.1, 1, vec3(-1.5, 1.5, 0));
            body(&world, 8)->v.x = 100;
        }
        if (way == 4)
            world3_remove_joint(&world, 0);
        if (way == 5)
            world.joints[0].drives[JOINT3_TWIST].spring =
                (Spring2){.stiffness = 9, .rest = 1};
        if (way == 6)
            world.gravity.x = 1;
        if (way == 7)
            body(&world, 0)->x.y -= 1e-3;
        if (way == 8)
            world.sleep = false;
        if (way == 9)
            body(&world, 1)->x.z = 20;
        if (way == 10)
            world3_grab(&world, 7, body(&world, 7)->x);
        run_frames(&world, 1);
        ck_assert_uint_eq(world3_survey(&world).awake, awake[way] + (way == 7));
        world3_free(&world);
    }
}
END_TEST

START_TEST(a_slow_body_that_nothing_holds_does_not_sleep)
{
    World3 world = weightless();
    world.sleep = true;
    stacks3_cube(&world, 1, 1, ORIGIN);
    body(&world, 0)->v.x = 1e-4;
    run_frames(&world, 120);
    ck_assert_double_eq_tol(body(&world, 0)->x.x, 2e-4, 1e-12);
    world3_free(&world);
}
END_TEST

/* The impulse is (1 + e) m v. A body that only rests makes no hits. */
START_TEST(every_hit_is_reported_once_with_its_impulse)
{
    Random random = {3};
    for (int trial = 0; trial < 60; trial++) {
        World3 world = with_ground();
        const double speed = random_size(&random, 2, 200), e = trial % 3 / 2.0;
        world.gravity = ORIGIN;
        add_ball(&world, 0.1, 2, vec3(1, random_between(&random, 0.2, 1), 3));
        world.bodies[1].restitution = e;
        body(&world, 1)->v.y = -speed;
        size_t hits = 0;
        for (int k = 0; k < 40; k++) {
            run_frames(&world, 1);
            hits += world.hit_count;
            if (world.hit_count == 0)
                continue;
            const Hit3 hit = world.hits[0];
            ck_assert(hit.a == 0 && hit.b == 1);
            ck_assert_double_eq_tol(hit.impulse, (1 + e) * 2 * speed,
                                    1e-3 * speed);
            ck_assert_double_eq_tol(hit.speed, speed, 1e-9);
            assert_close(hit.point, vec3(1, 0, 3), 2e-3);
            assert_close(hit.normal, Y_AXIS, 1e-9);
        }
        ck_assert_uint_eq(hits, 1);
        world3_free(&world);
    }
}
END_TEST

START_TEST(removing_a_body_does_not_jolt_the_rest)
{
    World3 world = sleepers();
    world.sleep = false;
    run_frames(&world, 180);
    const Vec3 top = body(&world, 6)->x;
    ck_assert(world3_remove(&world, 2) && world3_remove(&world, 7));
    ck_assert(!world3_remove(&world, 2) && world.joints[0].removed);
    run_frames(&world, 1);
    assert_close(body(&world, 6)->x, top, 1e-9);
    ck_assert_uint_eq(world.hit_count, 0);
    ck_assert_uint_eq(add_ball(&world, 1, 1, vec3(-5, 3, 0)), 7);
    run_frames(&world, 90);
    ck_assert_double_eq_tol(body(&world, 3)->x.y, 1.5, 0.005);
    ck_assert_double_eq_tol(body(&world, 7)->x.y, 1, 0.005);
    world3_free(&world);
}
END_TEST

START_TEST(a_ray_stops_at_the_first_body_that_it_enters)
{
    World3 world = sleepers();
    WorldHit3 hit = world3_ray_cast(&world, vec3(8, 1.5, 0), vec3(-2, 1.5, 0));
    ck_assert_uint_eq(hit.body, 5);
    ck_assert_double_eq_tol(hit.ray.fraction, 0.25, 1e-6);
    assert_close(hit.ray.normal, X_AXIS, 1e-6);
    world3_remove(&world, 5);
    ck_assert_uint_eq(
        world3_ray_cast(&world, vec3(8, 1.5, 0), vec3(-2, 1.5, 0)).body, 2);
    hit = world3_ray_cast(&world, vec3(0, 1.5, 0), vec3(0, 1.5, 9));
    ck_assert(!hit.ray.hit && hit.body == RIGID3_NONE);
    world3_free(&world);
}
END_TEST

START_TEST(a_force_acts_for_one_step)
{
    World3 world = weightless();
    stacks3_cube(&world, 1, 2, ORIGIN);
    rigid3_apply_force(&world.bodies[0], vec3(0, 0.5, 0), vec3(60, 0, 0));
    run_frames(&world, 3);
    assert_close(body(&world, 0)->v, vec3(0.5, 0, 0), 1e-12);
    assert_close(body(&world, 0)->omega, vec3(0, 0, -1.5), 1e-12);
    world3_free(&world);
}
END_TEST

static void assert_refused(World3 *world, const char *cause)
{
    ck_assert_ptr_nonnull(world->error);
    ck_assert_msg(strstr(world->error, cause), "%s", world->error);
    world->error = NULL;
}

START_TEST(bad_bodies_and_joints_are_refused_with_their_cause)
{
    World3 world = with_ground();
    const Shape3 ball = shape3_sphere(1);
    const double bad[] = {0, -1, NAN};
    for (size_t i = 0; i < COUNT(bad); i++) {
        world3_add(&world, ball, bad[i], pose3_at(ORIGIN));
        assert_refused(&world, "density");
        world3_add(&world, shape3_box(vec3(1, bad[i], 1)), 1, pose3_at(ORIGIN));
        assert_refused(&world, "size");
        world3_add(&world, ball, 1, pose3(ORIGIN, quat(2 * bad[i], ORIGIN)));
        assert_refused(&world, "quaternion");
    }
    world3_add_compound(&world, NULL, 0);
    assert_refused(&world, "one piece");
    ck_assert_uint_eq(add_ball(&world, 1, 1, Y_AXIS), 1);

    world3_add_joint(&world,
                     world3_joint(&world, JOINT3_BALL, 0, 2, ORIGIN, X_AXIS));
    assert_refused(&world, "not in the world");
    world3_add_joint(&world,
                     world3_joint(&world, JOINT3_BALL, 1, 1, ORIGIN, X_AXIS));
    assert_refused(&world, "different");
    world3_add_joint(&world,
                     world3_joint(&world, JOINT3_HINGE, 0, 1, ORIGIN, ORIGIN));
    assert_refused(&world, "axis");
    Joint3 joint = world3_joint(&world, JOINT3_HINGE, 0, 1, ORIGIN, X_AXIS);
    joint.drives[JOINT3_SLIDE].motor.strength = 1;
    world3_add_joint(&world, joint);
    assert_refused(&world, "locked");
    joint.drives[JOINT3_SLIDE].limit = (Limit2){.on = true, .lower = 1};
    world3_add_joint(&world, joint);
    assert_refused(&world, "lower limit");
    ck_assert_uint_eq(world.joint_count, 0);

    world.bodies[1].restitution = 2;
    ck_assert_int_eq(step3_world(&world, FRAME), STEP_NOT_FINITE);
    assert_refused(&world, "restitution");
    world.bodies[1].restitution = 0;
    ck_assert_int_eq(step3_world(&world, -1), STEP_NOT_FINITE);
    assert_refused(&world, "step");
    add_ball(&world, 1, 1e7, vec3(3, 1, 0));
    stacks3_chain(&world, 2, vec3(4, 1, 0), 2, 0.2);
    ck_assert_int_eq(step3_world(&world, FRAME), STEP_NOT_FINITE);
    assert_refused(&world, "a millionth");
    world3_free(&world);
}
END_TEST

/* The rod has one freedom, so Newton's law turns its omega into -e omega. */
START_TEST(a_hinged_rod_rebounds_with_its_restitution)
{
    for (int trial = 0; trial < 6; trial++) {
        const double e = trial % 2 ? 0.5 : 1, omega = trial < 2 ? 1 : 3;
        World3 world = weightless();
        if (trial < 4)
            add_ball(&world, 0.1, INFINITY, vec3(0.9, 0.3, 0));
        else { /* close to the hinge, where the blow is slow */
            add_ball(&world, 0.01, INFINITY, vec3(0.1, 0.045, 0));
            world.bounce_threshold = 0.1;
        }
        stacks3_box(&world, vec3(1, 0.05, 0.05), 1, vec3(0.5, 0, 0));
        Joint3 hinge = world3_joint(&world, JOINT3_HINGE, 0, 1, ORIGIN, Z_AXIS);
        hinge.collide = true;
        world3_add_joint(&world, hinge);
        for (size_t i = 0; i < 2; i++)
            world.bodies[i].restitution = e, world.bodies[i].friction = 0;
        Body3 *rod = body(&world, 1);
        rod->v.y = omega / 2;
        rod->omega = quat_unrotate(rod->q, vec3(0, 0, omega));
        run_frames(&world, 20);
        ck_assert_double_eq_tol(rigid3_motion(rod).omega.z / omega, -e, 1e-3);
        world3_free(&world);
    }
}
END_TEST

START_TEST(a_step_that_overflows_moves_nothing)
{
    World3 world = sleepers();
    const Vec3 x = body(&world, 3)->x;
    body(&world, 3)->v.x = 1;
    body(&world, 7)->omega.x = 1e300;
    ck_assert_int_eq(step3_world(&world, FRAME), STEP_NOT_FINITE);
    assert_close(body(&world, 3)->x, x, 0);
    body(&world, 7)->omega.x = 0;
    run_frames(&world, 30);
    assert_close(body(&world, 6)->x, vec3(5, 2.5, 0), 0.005);
    assert_close(body(&world, 7)->x, vec3(10, 2, 0), 0.005);
    world3_free(&world);
}
END_TEST

/* With a wheelbase of 2.2 m, a small steering angle turns it at v angle / 2.2,
   less what its wheels scrub, since all four are driven at one speed. */
START_TEST(the_vehicle_has_the_speed_and_the_turn_that_it_is_asked_for)
{
    World3 world = with_ground();
    const Vehicle3 car = vehicle3_make(&world, ORIGIN);
    vehicle3_drive(&world, &car, 5, 0);
    run_frames(&world, 180);
    assert_close(body(&world, car.chassis)->v, vec3(5, 0, 0), 0.02);
    assert_close(vehicle3_heading(&world, &car), X_AXIS, 0.02);
    vehicle3_drive(&world, &car, 5, 0.3);
    run_frames(&world, 120);
    const double rate = rigid3_motion(body(&world, car.chassis)).omega.y;
    ck_assert(rate > 0.5 * 5 * 0.3 / 2.2 && rate < 5 * tan(0.3) / 2.2);
    world3_free(&world);
}
END_TEST

START_TEST(puppets_fall_on_one_another_and_hold_together)
{
    World3 world = with_ground();
    Random random = {4};
    size_t limbs[PUPPET3_LIMBS];
    for (int i = 0; i < 3; i++) {
        const Quat q = die_random_rotation(&random);
        puppet3_make(
            &world,
            pose3(vec3_sub(vec3(0, 1.5 + 2 * i, 0), quat_rotate(q, Y_AXIS)), q),
            limbs);
    }
    double gap = 0, beyond = 0;
    for (int k = 0; k < 300; k++) {
        run_frames(&world, 1);
        gap = scalar_max(gap, world3_joint_gap(&world));
    }
    for (size_t k = 0; k < world.joint_count; k++)
        for (int i = 0; i < JOINT3_COORDINATES; i++) {
            const Limit2 limit = world.joints[k].drives[i].limit;
            const double at = world.joints[k].now.position[i];
            if (limit.on)
                beyond = scalar_max(beyond,
                                    fmax(at - limit.upper, limit.lower - at));
        }
    ck_assert_double_lt(gap, 0.05);
    ck_assert_double_lt(world3_joint_gap(&world), 0.002);
    ck_assert_double_lt(beyond, 0.02);
    ck_assert_double_lt(world3_survey(&world).top_speed, 0.05);
    world3_free(&world);
}
END_TEST

SUITE("25. Stacks and joints", a_row_has_the_effective_mass_of_chapter_14,
      each_row_of_a_joint_is_the_rate_of_its_coordinate,
      a_column_of_20_stands_if_its_contacts_are_cached,
      a_leaning_stack_falls_when_statics_says_so,
      a_pyramid_comes_to_rest_without_sleep,
      a_stack_stands_through_a_change_of_step,
      the_mouse_lifts_a_cube_and_lets_it_fall_freely,
      a_cube_carries_100_times_its_mass,
      a_block_holds_and_slides_at_coulombs_angle_in_every_direction,
      a_ball_rolls_with_five_sevenths_of_the_sliding_acceleration,
      friction_stops_a_spinning_cube, a_flat_drop_gives_no_spin,
      an_elastic_ball_keeps_its_height_for_a_minute,
      a_blow_passes_down_a_row_of_balls, a_bouncy_stack_comes_to_rest,
      a_hinged_pendulum_has_its_exact_period,
      a_motor_gives_its_strength_until_it_has_its_speed,
      a_limit_stops_every_kind_of_joint_at_either_end,
      a_ball_joint_keeps_within_its_cone,
      a_spring_has_the_period_and_the_sag_of_hookes_law,
      jointed_bodies_collide_only_if_asked,
      a_compound_has_the_inertia_of_the_whole, a_table_stands_on_its_legs,
      an_island_sleeps_until_something_disturbs_it,
      a_slow_body_that_nothing_holds_does_not_sleep,
      every_hit_is_reported_once_with_its_impulse,
      removing_a_body_does_not_jolt_the_rest,
      a_ray_stops_at_the_first_body_that_it_enters, a_force_acts_for_one_step,
      bad_bodies_and_joints_are_refused_with_their_cause,
      a_heavy_load_gets_the_substeps_that_it_needs,
      a_tower_of_small_cubes_stands, a_tile_stops_sliding_and_spinning_together,
      a_hinged_rod_rebounds_with_its_restitution,
      a_step_that_overflows_moves_nothing,
      the_vehicle_has_the_speed_and_the_turn_that_it_is_asked_for,
      puppets_fall_on_one_another_and_hold_together)
