#include "lab/scenes/25-stacks-and-joints/shared.h"

typedef struct {
    World3Scene shared;
    int64_t count;
    double size, offset, shot;
} TowerScene;

static const Option options[] = {
    {"count", OPTION_COUNT, offsetof(TowerScene, count), "the number of cubes",
     NULL, "20", .legal = {1, 1000}, .slider = {1, 30}},
    {"size", OPTION_NUMBER, offsetof(TowerScene, size), "the side of each cube",
     "m", "0.25", .legal = {0.01, 100}, .slider = {0.1, 1}},
    {"offset", OPTION_NUMBER, offsetof(TowerScene, offset),
     "the most that a cube is out of line, as a fraction of its side", NULL,
     "0.002", .legal = {0, 0.5}, .slider = {0, 0.4}},
    WORLD3_SHOT_OPTION(TowerScene),
    WORLD3_OPTIONS,
    {0},
};

static const Column columns[] = {
    {"sink", "of the top cube, in m", false},
    {"drift", "of the top cube sideways, in m", false},
    {"speed", "of the fastest body, in m/s", false},
    {"stacked", "how many cubes are still each on the last", false},
    {0},
};

static bool start(Run *run, Message *why)
{
    TowerScene *tower = run->state;
    const double side = tower->size, height = side * (double)tower->count;
    World3 *world = world3_scene_open(&tower->shared, 0.4 * height + 2 * side,
                                      height + 2 * side);
    Random random = {(uint64_t)run->seed};
    stacks3_column(world, (int)tower->count, side, tower->offset, &random);
    world3_scene_add_ball(&tower->shared, 0.6 * side, 5,
                          vec3(0, 0.3 * height, 0.2 * side), tower->shot);
    if (!world3_scene_built(run, why))
        return false;
    for (size_t i = 2; i <= (size_t)tower->count; i += 2)
        world3_scene_paint(&tower->shared, i, 1, SKY);
    return true;
}

/* From the ground up to the first cube that is not above the one before. */
static int stacked(const TowerScene *tower)
{
    const Rigid3 *cubes = tower->shared.world.bodies + 1;
    int count = 1;
    for (; count < tower->count; count++) {
        const Vec3 d = vec3_sub(cubes[count].body.x, cubes[count - 1].body.x);
        if (!(fabs(d.x) < tower->size && fabs(d.z) < tower->size &&
              fabs(d.y - tower->size) < tower->size / 2))
            break;
    }
    return count;
}

static void measure(const Run *run, double *row)
{
    const TowerScene *tower = run->state;
    const Vec3 move = world3_scene_move(&tower->shared, (size_t)tower->count);
    *row++ = 0 - move.y;
    *row++ = hypot(move.x, move.z);
    *row++ = world3_survey(&tower->shared.world).top_speed;
    *row = stacked(tower);
}

static void summarise(const Run *run, Message *message)
{
    const TowerScene *tower = run->state;
    double row[4];
    measure(run, row);
    if (stacked(tower) < tower->count)
        message_add(message, "The tower has fallen.");
    else
        message_add(message,
                    "The tower stands. Its top has moved %.3f m down and %.3f "
                    "m sideways.",
                    row[0], row[1]);
}

static void warn(const Run *run, Message *message)
{
    const TowerScene *tower = run->state;
    const World3 *world = &tower->shared.world;
    for (size_t k = 0; k < world->pair_count; k++)
        if (world->pairs[k].active &&
            world->contacts[world->pairs[k].contact].gap < -tower->size / 5) {
            message_add(message, "the cubes are pressed deep into each "
                                 "other.\nTry more --substeps.");
            return;
        }
}

const Scene scene_tower = {
    WORLD3_SCENE(TowerScene),
    .name = "tower",
    .summary = "a column of cubes, to stand or to knock down",
    .example = "--shot 8",
    .time = 10,
    .plot = "drift",
    .options = options,
    .columns = columns,
    .start = start,
    .measure = measure,
    .summarise = summarise,
    .warn = warn,
};
