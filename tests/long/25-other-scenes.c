/* The chapter's goals at full length, scenes that it does not show, and many
   more of the seeded trials. The benchmark stands the pyramid for a minute. */
#include "support/worlds3.h"

START_TEST(hundreds_of_shots_pass_no_wall_and_no_plank)
{
    for (uint64_t seed = 1000; seed < 2000; seed++)
        trial_wall3(seed);
    for (uint64_t seed = 1000; seed < 1300; seed++)
        trial_plank3(seed);
    for (uint64_t seed = 1000; seed < 1060; seed++)
        trial_room3(seed);
}
END_TEST

START_TEST(columns_of_20_stand_for_a_minute_at_every_size)
{
    const double sides[] = {0.1, 0.15, 0.25, 0.5, 1};
    for (size_t trial = 0; trial < 4 * COUNT(sides); trial++)
        trial_column3(sides[trial / 4], trial & 1 ? 0.01 : 0, trial & 2, 3600);
}
END_TEST

/* Afterwards it is still, and no body has moved further than this. */
static void assert_stands(World3 *world, int frames, double distance)
{
    const size_t count = world->body_count;
    Vec3 *start = calloc(count, sizeof *start);
    ck_assert_ptr_nonnull(start);
    for (size_t i = 0; i < count; i++)
        start[i] = body(world, i)->x;
    run_frames(world, frames);
    for (size_t i = 0; i < count; i++)
        assert_close(body(world, i)->x, start[i], distance);
    ck_assert_double_lt(world3_survey(world).top_speed, 1e-3);
    world3_free(world);
    free(start);
}

START_TEST(a_pyramid_of_1015_cubes_moves_less_than_2_cm)
{
    World3 world = with_ground();
    stacks3_pyramid(&world, 14);
    ck_assert_uint_eq(world.body_count, 1 + 1015);
    assert_stands(&world, 600, 0.02);
}
END_TEST

/* Three storeys of cards 40 cm long and 2 mm thick. */
START_TEST(a_house_of_cards_stands)
{
    const double length = 0.4, thickness = 0.002, lean = 0.4, pitch = 0.39;
    const double height = length * cos(lean) + thickness * sin(lean);
    const double half = (length * sin(lean) + thickness * cos(lean)) / 2;
    World3 world = with_ground();
    double y = 0;
    for (int pairs = 3; pairs > 0; pairs--) {
        for (int i = 0; i < pairs; i++) {
            const double x = (i - (pairs - 1) / 2.0) * pitch;
            for (int side = -1; side <= 1; side += 2)
                world3_add(&world,
                           shape3_box(vec3(thickness / 2, length / 2, 0.15)), 1,
                           pose3(vec3(x + side * half, y + height / 2, 0),
                                 quat_about(Z_AXIS, side * lean)));
            if (i > 0)
                world3_add(
                    &world,
                    shape3_box(vec3(0.575 * length, thickness / 2, 0.15)), 1,
                    pose3_at(vec3(x - pitch / 2,
                                  y + height + (1.5 - i % 2) * thickness, 0)));
        }
        y += height + (pairs > 2 ? 2 : 1) * thickness;
    }
    assert_stands(&world, 1200, length / 10);
}
END_TEST

/* A semicircle of 17 stones, each a hull. */
START_TEST(an_arch_stands)
{
    Vec3 corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = quat_rotate(quat_about(Z_AXIS, i & 1 ? TWO_PI / 34 : 0),
                                 vec3(i & 2 ? 2.6 : 2, 0, i & 4 ? 0.4 : -0.4));
    Hull3 stone;
    ck_assert_ptr_null(hull3_build(&stone, corners, 8));
    World3 world = with_ground();
    for (int i = 0; i < 17; i++)
        world3_add(&world, shape3_hull(&stone), 1,
                   pose3_mul(pose3(ORIGIN, quat_about(Z_AXIS, TWO_PI * i / 34)),
                             stone.pose));
    assert_stands(&world, 1200, 0.1);
}
END_TEST

/* Eighteen layers of three blocks, 7.5 cm long, each layer across the last. */
START_TEST(a_tower_of_toy_blocks_stands)
{
    World3 world = with_ground();
    for (int layer = 0; layer < 18; layer++)
        for (int i = -1; i <= 1; i++)
            world3_add(
                &world, shape3_box(vec3(0.0375, 0.0075, 0.012)), 600,
                pose3_mul(
                    pose3(ORIGIN, quat_about(Y_AXIS, layer % 2 * TWO_PI / 4)),
                    pose3_at(vec3(0, 0.015 * (layer + 0.5), 0.025 * i))));
    assert_stands(&world, 300, 0.0075);
}
END_TEST

/* 100 kg on four props of 1 kg, each of which sinks as a cube under 25 kg. */
START_TEST(a_heavy_slab_rests_on_small_props)
{
    World3 world = with_ground();
    stacks3_box(&world, vec3(4, 0.5, 3), 100, vec3(0, 0.35, 0));
    for (int i = 0; i < 4; i++)
        stacks3_cube(&world, 0.1, 1,
                     vec3(i & 1 ? 1.5 : -1.5, 0.05, i & 2 ? 1 : -1));
    assert_stands(&world, 1200,
                  1.1 * G * (25 + 26 / 4.0) / pow(TWO_PI * 30, 2));
}
END_TEST

/* One fixed compound of twelve planks and two ends, which turns by itself. */
START_TEST(a_turning_drum_keeps_its_load)
{
    Piece3 pieces[14];
    for (int i = 0; i < 14; i++)
        pieces[i] =
            i < 2
                ? (Piece3){shape3_box(vec3(2.2, 2.2, 0.01)),
                           pose3_at(vec3(0, 0, 2 * i - 1)), INFINITY}
                : (Piece3){shape3_box(vec3(0.01, 0.58, 1)),
                           pose3_mul(pose3(ORIGIN,
                                           quat_about(Z_AXIS, TWO_PI * i / 12)),
                                     pose3_at(vec3(2, 0, 0))),
                           INFINITY};
    World3 world = world3_make();
    Random random = {1};
    world3_add_compound(&world, pieces, 14);
    body(&world, 0)->omega.z = 2;
    for (int i = 0; i < 6; i++)
        for (int k = 0; k < 6; k++)
            add_random(&world, &random, 0.2, 1,
                       vec3(0.4 * i - 1, 0.4 * k - 1, 0), NULL);
    run_frames(&world, 900);
    for (size_t i = 1; i < world.body_count; i++) {
        const Vec3 x = body(&world, i)->x;
        ck_assert_double_lt(hypot(x.x, x.y), 2 / cos(TWO_PI / 24));
        ck_assert_double_lt(fabs(x.z), 1);
    }
    world3_free(&world);
}
END_TEST

/* Sixty bodies of every kind are poured into a bin. */
START_TEST(a_mixed_heap_settles_with_no_deep_overlap)
{
    static Hull3 hulls[60];
    World3 world = world3_make();
    Random random = {2};
    world.sleep = true;
    for (int i = 0; i < 60; i++) {
        const int layer = i / 16, row = i / 4 % 4;
        add_random(
            &world, &random, 0.35, 500,
            vec3(0.7 * (i % 4 - 1.5), 0.7 * layer - 1, 0.7 * (row - 1.5)),
            hulls + i);
    }
    add_room(&world, 1.5, 0.1);
    run_frames(&world, 900);
    for (size_t k = 0; k < world.pair_count; k++) {
        const Pair3 *p = &world.pairs[k];
        const Separation3 s = separation3_find(
            &world.parts[p->first].shape, world3_part_pose(&world, p->first),
            &world.parts[p->second].shape, world3_part_pose(&world, p->second));
        ck_assert_double_gt(s.gap, -0.01);
    }
    ck_assert_double_lt(world3_survey(&world).top_speed, 0.5);
    world3_free(&world);
}
END_TEST

/* Twenty links of 1 kg swing down with a ball of up to 100 tonnes. When the
   chain is cut at both ends, it falls freely. */
START_TEST(a_loaded_chain_holds_together_and_gains_no_energy)
{
    for (int load = 1; load <= 100000; load *= 10) {
        World3 world = world3_make();
        stacks3_cube(&world, 0.1, INFINITY, ORIGIN);
        const size_t last = stacks3_chain(&world, 0, ORIGIN, 20, 0.2);
        const size_t ball = add_ball(&world, 0.3, load, vec3(4.3, 0, 0));
        const size_t hook =
            world3_add_joint(&world, world3_joint(&world, JOINT3_BALL, last,
                                                  ball, vec3(4, 0, 0), X_AXIS));
        body(&world, ball)->v.z = 1;
        const double energy = world3_survey(&world).energy;
        double gap = 0, gain = 0;
        for (int k = 0; k < 900; k++) {
            run_frames(&world, 1);
            gap = scalar_max(gap, world3_joint_gap(&world));
            gain = scalar_max(gain, world3_survey(&world).energy - energy);
        }
        ck_assert_double_lt(gap, 0.1);
        ck_assert_double_le(gain, 0);
        world3_remove_joint(&world, 0);
        world3_remove_joint(&world, hook);
        world3_remove(&world, ball);
        world3_remove(&world, 0);
        const Vec3 before = world3_survey(&world).linear;
        run_frames(&world, 60);
        assert_close(world3_survey(&world).linear,
                     vec3_along(before, world.gravity, 20), 1e-6);
        world3_free(&world);
    }
}
END_TEST

SUITE("25. Scenes that the chapter does not show",
      hundreds_of_shots_pass_no_wall_and_no_plank,
      columns_of_20_stand_for_a_minute_at_every_size,
      a_pyramid_of_1015_cubes_moves_less_than_2_cm, a_house_of_cards_stands,
      an_arch_stands, a_tower_of_toy_blocks_stands,
      a_heavy_slab_rests_on_small_props, a_turning_drum_keeps_its_load,
      a_mixed_heap_settles_with_no_deep_overlap,
      a_loaded_chain_holds_together_and_gains_no_energy)
