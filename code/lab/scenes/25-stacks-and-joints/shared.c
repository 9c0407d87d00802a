#include "lab/scenes/25-stacks-and-joints/shared.h"

#include "25-stacks-and-joints/step3.h"
#include "lab/scenes/shared/body3_table.h"
#include "lab/scenes/shared/convex.h"

static const double GROUND = 2e5; /* its width, in m */

World3 *world3_scene_open(World3Scene *shared, double half_width, double height)
{
    shared->world = world3_make();
    shared->room = walls_square(half_width, height);
    shared->camera = camera_make(vec3(0, 0.38 * height - 0.12 * half_width, 0),
                                 0.5 * height + 0.5 * half_width, 20, 20);
    stacks3_ground(&shared->world, GROUND);
    return &shared->world;
}

void world3_scene_add_ball(World3Scene *shared, double radius, double mass,
                           Vec3 target, double speed)
{
    if (speed == 0)
        return;
    const Shape3 ball = shape3_sphere(radius);
    const Vec3 x = vec3(shared->room.low.x + 1.1 * radius, radius, 0);
    const Vec3 way = vec3_sub(target, x);
    const double time = vec3_length(way) / speed;
    const Vec3 aim =
        vec3_along(way, shared->world.gravity, -fmin(time, 1) * time / 2);
    shared->ball = world3_add(&shared->world, ball, mass / shape3_volume(&ball),
                              pose3_at(x));
    shared->throw_at = vec3_scale(vec3_unit(aim), speed);
}

/* Four walls and a ceiling, which are not drawn. */
static void enclose(World3Scene *shared)
{
    const Vec3 high = shared->room.high;
    const double side = 2 * (high.x + high.y), out = high.x + side / 2;
    const Vec3 centres[] = {{out, 0, 0},
                            {-out, 0, 0},
                            {0, 0, out},
                            {0, 0, -out},
                            {0, high.y + side / 2, 0}};
    for (size_t i = 0; i < 5; i++)
        stacks3_cube(&shared->world, side, INFINITY, centres[i]);
}

bool world3_scene_built(Run *run, Message *why)
{
    World3Scene *shared = run->state;
    World3 *world = &shared->world;
    shared->shown = world->body_count;
    shared->walled = shared->walled || run->real_time;
    if (shared->walled)
        enclose(shared);
    if (world->error)
        return fail(why, "the scene cannot be built: %s", world->error);
    shared->colours = calloc(shared->shown, sizeof(Colour));
    shared->start = calloc(shared->shown, sizeof(Vec3));
    if (!shared->colours || !shared->start)
        return fail(why, "the scene cannot be built: memory ran out");
    for (size_t i = 0; i < shared->shown; i++) {
        shared->colours[i] = rigid3_is_fixed(&world->bodies[i]) ? FAINT : BLUE;
        shared->start[i] = world->bodies[i].body.x;
    }
    world3_scene_paint(shared, shared->ball, shared->ball > 0, ORANGE);
    return true;
}

void world3_scene_paint(World3Scene *shared, size_t first, size_t count,
                        Colour colour)
{
    for (size_t i = first; i < first + count; i++)
        shared->colours[i] = colour;
}

Vec3 world3_scene_move(const World3Scene *shared, size_t body)
{
    return vec3_sub(shared->world.bodies[body].body.x, shared->start[body]);
}

StepStatus world3_scene_step(Run *run, double h)
{
    World3Scene *shared = run->state;
    World3 *world = &shared->world;
    world->substeps = (int)shared->substeps;
    world->sleep = shared->sleep;
    world->cache = shared->cache;
    world->adaptive = shared->adaptive;
    if (shared->ball && run->t + h / 2 > 1) {
        world->bodies[shared->ball].body.v = shared->throw_at;
        shared->ball = 0;
    }
    return step3_world(world, h);
}

/* Capsules come by the dozen, so a still gives each only a few facets. */
static void draw_part(const Run *run, Render3d *render, Colour colour, size_t k)
{
    const World3 *world = &((const World3Scene *)run->state)->world;
    const Shape3 *shape = &world->parts[k].shape;
    const Pose3 pose = world3_part_pose(world, k);
    if (shape->kind == SHAPE3_CAPSULE)
        render3d_capsule(render, colour,
                         pose3_to_world(pose, shape->corners[0]),
                         pose3_to_world(pose, shape->corners[1]), shape->radius,
                         run->real_time ? 8 : 6);
    else
        convex_draw(render, colour, shape, pose);
}

/* What sleeps is pale. */
void world3_scene_draw_bodies(const Run *run, Render3d *render)
{
    const World3Scene *shared = run->state;
    const World3 *world = &shared->world;
    render3d_floor(render, vec3(0, 0, 0), shared->room.high.x, 8);
    for (size_t i = 1; i < shared->shown; i++) {
        for (size_t k = world->bodies[i].first_part; k != RIGID3_NONE;
             k = world->parts[k].next)
            draw_part(run, render,
                      world->bodies[i].asleep ? FROST : shared->colours[i], k);
    }
    if (world->holding)
        render3d_line(
            render, GREEN, world->hand,
            pose3_to_world(rigid3_pose(&world->bodies[world->mouse.b].body),
                           world->mouse.on_b.x));
}

void world3_scene_draw(const Run *run, Drawing *drawing)
{
    const World3Scene *shared = run->state;
    Render3d render = render3d_begin(drawing, shared->camera);
    world3_scene_draw_bodies(run, &render);
    render3d_end(&render);
}

void world3_scene_save(const Run *run, TableWriter *table)
{
    const World3 *world = &((const World3Scene *)run->state)->world;
    body3_table_header(table);
    for (size_t i = 0; i < world->body_count; i++)
        if (!rigid3_is_fixed(&world->bodies[i]))
            body3_table_row(table, &world->bodies[i].body);
}

/* The loose body that the pointer is on, or else the one whose centre is seen
   nearest to it. A miss scores above 1, and so loses to any hit. */
static void grab(World3 *world, const Camera *view, Point at)
{
    const Vec3 far = vec3_between(
        view->eye, camera_unproject(view, at, camera_target(view)), 4);
    double best = INFINITY;
    for (size_t k = 0; k < world->part_count; k++) {
        const Pose3 pose = world3_part_pose(world, k);
        const RayHit3 hit =
            ray3_cast(&world->parts[k].shape, pose, view->eye, far);
        const Point seen = camera_project(view, pose.x);
        const double score =
            hit.hit ? hit.fraction : 1 + hypot(seen.x - at.x, seen.y - at.y);
        if (rigid3_is_fixed(&world->bodies[world->parts[k].body]) ||
            !(score < best))
            continue;
        best = score;
        world3_grab(world, world->parts[k].body, hit.hit ? hit.point : pose.x);
    }
}

void world3_scene_on_pointer(Run *run, const Pointer *pointer)
{
    World3Scene *shared = run->state;
    World3 *world = &shared->world;
    const Camera view = camera_turn(shared->camera, pointer->viewpoint);
    if (pointer->phase == POINTER_PRESS)
        grab(world, &view, pointer->at);
    else if (pointer->phase == POINTER_RELEASE)
        world->holding = false;
    if (world->holding)
        world->hand = walls_nearest(
            shared->room, camera_unproject(&view, pointer->at, world->hand));
}

void world3_scene_stop(Run *run)
{
    World3Scene *shared = run->state;
    world3_free(&shared->world);
    free(shared->colours);
    free(shared->start);
}
