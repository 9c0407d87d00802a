/* What the suites of chapter 25 share: small worlds, and seeded trials, of
   which the quick suite runs a few and the long one many. */
#ifndef TESTS_WORLDS3_H
#define TESTS_WORLDS3_H

#include "14-rigid-bodies-3d/die.h"
#include "24-convex-collisions/hull3_build.h"
#include "25-stacks-and-joints/stacks3.h"
#include "25-stacks-and-joints/step3.h"
#include "support/suite.h"

#define FRAME (1.0 / 60)
#define G 9.81
#define ORIGIN vec3(0, 0, 0)
#define X_AXIS vec3(1, 0, 0)
#define Y_AXIS vec3(0, 1, 0)
#define Z_AXIS vec3(0, 0, 1)

#define assert_close(a, b, tolerance) \
    ck_assert_double_le(vec3_distance(a, b), tolerance)

static inline Body3 *body(const World3 *world, size_t i)
{
    return &world->bodies[i].body;
}

static inline World3 weightless(void)
{
    World3 world = world3_make();
    world.gravity = ORIGIN;
    return world;
}

/* The ground is body 0. */
static inline World3 with_ground(void)
{
    World3 world = world3_make();
    stacks3_ground(&world, 200);
    return world;
}

static inline void run_frames(World3 *world, int frames)
{
    StepStatus status = STEP_OK;
    for (int k = 0; status == STEP_OK && k < frames; k++)
        status = step3_world(world, FRAME);
    if (status != STEP_OK || world->error)
        ck_abort_msg("%s", world->error ? world->error : "a step failed");
}

static inline size_t add_ball(World3 *world, double radius, double mass, Vec3 x)
{
    const Shape3 ball = shape3_sphere(radius);
    return world3_add(world, ball, mass / shape3_volume(&ball), pose3_at(x));
}

/* Even on a log scale. */
static inline double random_size(Random *random, double low, double high)
{
    return low * pow(high / low, random_between(random, 0, 1));
}

static inline Vec3 random_direction(Random *random)
{
    return quat_rotate(die_random_rotation(random), X_AXIS);
}

/* A ball, a capsule, a box or a hull, within `radius` of its centre. */
static inline Shape3 random_shape(Random *random, double radius, Hull3 *hull)
{
    const double a = random_between(random, 0.15, 0.57) * radius;
    const double b = random_between(random, 0.15, 0.43) * radius;
    const uint64_t kind = random_below(random, hull ? 4 : 3);
    if (kind < 3)
        return kind == 0   ? shape3_sphere(a + b)
               : kind == 1 ? shape3_capsule(a, b)
                           : shape3_box(vec3(a, b, 0.57 * radius));
    Vec3 points[12];
    for (size_t i = 0; i < COUNT(points); i++)
        points[i] = vec3_scale(random_direction(random), 0.6 * radius);
    ck_assert_ptr_null(hull3_build(hull, points, COUNT(points)));
    return shape3_hull(hull);
}

/* One of those, or now and then a compound of two, turned at random. */
static inline size_t add_random(World3 *world, Random *random, double radius,
                                double density, Vec3 x, Hull3 *hull)
{
    const size_t count = random_below(random, 5) == 0 ? 2 : 1;
    const Vec3 apart = vec3_scale(random_direction(random), radius / 4);
    Piece3 pieces[2];
    for (size_t i = 0; i < count; i++) {
        pieces[i].shape = random_shape(
            random, count > 1 ? 0.75 * radius : radius, i ? NULL : hull);
        pieces[i].pose = pose3(vec3_along(x, apart,
                                          count == 1 ? 0
                                          : i        ? 1
                                                     : -1),
                               die_random_rotation(random));
        pieces[i].density = density;
    }
    const size_t i = world3_add_compound(world, pieces, count);
    world->bodies[i].friction = random_between(random, 0, 1);
    world->bodies[i].restitution = fmax(0, random_between(random, -1, 1));
    return i;
}

/* A wall 4 km wide whose face is at x = 0. Its middle may be 10 by 10 tiles. */
static inline void add_wall(World3 *world, double thickness, double tile)
{
    const double x = thickness / 2, far = 5 * tile + 1000;
    for (int i = 0; tile > 0 && i < 10; i++)
        for (int k = 0; k < 10; k++)
            stacks3_box(world, vec3(thickness, tile, tile), INFINITY,
                        vec3(x, (i - 4.5) * tile, (k - 4.5) * tile));
    for (int side = -1; side <= 1; side += 2) {
        stacks3_box(world, vec3(thickness, 2000, 4000), INFINITY,
                    vec3(x, side * far, 0));
        if (tile > 0)
            stacks3_box(world, vec3(thickness, 10 * tile, 2000), INFINITY,
                        vec3(x, 0, side * far));
    }
}

/* A body of 1 cm to 1 m is thrown at a wall of 0.5 mm to 30 cm, at up to
   300 m/s; or is struck toward it by another, up to 1,000 times as dense. */
static inline void trial_wall3(uint64_t seed)
{
    Random random = {seed};
    Hull3 hulls[2];
    World3 world = seed % 2 ? world3_make() : weightless();
    const double radius = random_size(&random, 0.005, 0.5);
    const double distance = radius + random_size(&random, 0.001, 2);
    const size_t ball =
        add_random(&world, &random, radius, 1, vec3(-distance, 0, 0), hulls);
    size_t thrown = ball;
    Vec3 heading =
        vec3_unit(vec3_along(X_AXIS, random_direction(&random), 0.9));
    if (seed % 4 < 2) {
        const double larger = radius * random_size(&random, 1, 3);
        const double back =
            distance + radius + larger + random_between(&random, 0, 2);
        const double density = random_size(&random, 1, 1000);
        thrown = add_random(&world, &random, larger, density, vec3(-back, 0, 0),
                            hulls + 1);
        heading = X_AXIS;
    }
    const double speed = seed % 3 ? random_size(&random, 10, 300) : 100;
    body(&world, thrown)->v = vec3_scale(heading, speed);
    body(&world, thrown)->omega =
        die_random_vector(&random, 0.2 * speed / radius);
    const double thickness = random_size(&random, 5e-4, 0.3);
    add_wall(&world, thickness,
             seed % 8 < 4 ? 0 : random_size(&random, 0.05, 0.5));

    bool inside = true;
    for (int k = 0; k < 20; k++) {
        run_frames(&world, 1);
        inside = inside && body(&world, ball)->x.x < 0 &&
                 body(&world, thrown)->x.x < 0;
    }
    ck_assert_msg(inside, "seed %d passes the wall", (int)seed);
    world3_free(&world);
}

/* To pass through, they would have to overlap by both their inner radii. Steps
   of one substep let every position be seen. */
static inline void trial_plank3(uint64_t seed)
{
    Random random = {seed};
    Hull3 hull;
    World3 world = weightless();
    world.substeps = 1;
    const double thickness = random_size(&random, 0.002, 0.1);
    stacks3_box(&world, vec3(thickness, 2, 2), random_size(&random, 0.02, 200),
                ORIGIN);
    const Shape3 shape =
        random_shape(&random, random_size(&random, 0.005, 0.2), &hull);
    const Vec3 x = vec3_along(vec3(-1, 0, 0), random_direction(&random), 0.6);
    world3_add(&world, shape, 1 / shape3_volume(&shape),
               pose3(x, die_random_rotation(&random)));
    body(&world, 1)->v.x = random_size(&random, 10, 300);
    double deepest = 0;
    for (int k = 0; k < 60; k++) {
        step3_world(&world, FRAME / 4);
        const Separation3 s =
            separation3_find(&world.parts[0].shape, world3_part_pose(&world, 0),
                             &shape, world3_part_pose(&world, 1));
        deepest = scalar_max(deepest, -s.gap);
    }
    ck_assert_msg(vec3_length(body(&world, 0)->v) > 0 &&
                      deepest < thickness / 2 + shape.inner_radius,
                  "seed %d passes the plank", (int)seed);
    world3_free(&world);
}

/* A closed room, from -half to half each way. */
static inline void add_room(World3 *world, double half, double thickness)
{
    const double out = half + thickness / 2, w = 2 * (half + thickness);
    for (int side = -1; side <= 1; side += 2) {
        stacks3_box(world, vec3(thickness, w, w), INFINITY,
                    vec3(side * out, 0, 0));
        stacks3_box(world, vec3(w, thickness, w), INFINITY,
                    vec3(0, side * out, 0));
        stacks3_box(world, vec3(w, w, thickness), INFINITY,
                    vec3(0, 0, side * out));
    }
}

/* Eight bodies in a room with thin walls. Undoing an overlap lifts a body by a
   slop or so, and chapter 14's splitting has an error of its own; for these a
   hundredth of the energy above the floor is allowed. */
static inline void trial_room3(uint64_t seed)
{
    Random random = {seed};
    Hull3 hull;
    World3 world = world3_make();
    const double speed = random_size(&random, 1, 100);
    double floor = 0;
    for (int i = 0; i < 8; i++) {
        const Vec3 x =
            vec3(i & 1 ? 0.5 : -0.5, i & 2 ? 0.5 : -0.5, i & 4 ? 0.5 : -0.5);
        const double radius = random_between(&random, 0.1, 0.45);

        const size_t k =
            add_random(&world, &random, radius, 1, x, i ? NULL : &hull);
        Rigid3 *rigid = &world.bodies[k];
        rigid->body.v = vec3_scale(random_direction(&random), speed);
        floor -= 1.5 * G * rigid->body.mass;
        if (seed % 3 == 0) { /* nothing to hide a gain behind */
            rigid->friction = 0;
            rigid->restitution = 1;
        }
    }
    add_room(&world, 1.5, random_size(&random, 0.001, 0.1));
    const double energy = world3_survey(&world).energy - floor;
    bool inside = true, bounded = true;
    for (int k = 0; k < 45; k++) {
        run_frames(&world, 1);
        bounded =
            bounded && world3_survey(&world).energy - floor <= 1.01 * energy;
        for (size_t i = 0; i < 8; i++) {
            const Vec3 x = body(&world, i)->x;
            inside =
                inside && fabs(x.x) < 1.5 && fabs(x.y) < 1.5 && fabs(x.z) < 1.5;
        }
    }
    ck_assert_msg(inside, "seed %d leaves the room", (int)seed);
    ck_assert_msg(bounded, "seed %d gains energy", (int)seed);
    world3_free(&world);
}

/* The angular frequency of a contact between two loose bodies. */
static inline double contact_omega(const World3 *world)
{
    return TWO_PI / (8 * world->h);
}

/* Twenty cubes, placed to within `offset` of a side. With four substeps,
   chapter 25's springs let the top one sink by 10.6 cm, whatever their size. */
static inline void trial_column3(double side, double offset, bool adaptive,
                                 int frames)
{
    Random random = {7};
    World3 world = with_ground();
    world.adaptive = adaptive;
    const size_t top = stacks3_column(&world, 20, side, offset, &random);
    const Vec3 start = body(&world, top)->x;
    run_frames(&world, frames);
    const double omega = adaptive ? contact_omega(&world) : TWO_PI * 30;
    const double sink = G * (20 / 4.0 + 2 * 190) / (omega * omega);
    const Vec3 d = vec3_sub(body(&world, top)->x, start);
    ck_assert_double_eq_tol(-d.y, sink, 0.02 * sink);
    ck_assert_double_lt(hypot(d.x, d.z), side / 4);
    world3_free(&world);
}

#endif
