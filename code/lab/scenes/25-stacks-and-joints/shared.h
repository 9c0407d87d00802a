/* What the scenes of chapter 25 share. Each scene's state begins with a
   World3Scene, and its options end with WORLD3_OPTIONS. */
#ifndef LAB_SCENES_25_STACKS_AND_JOINTS_SHARED_H
#define LAB_SCENES_25_STACKS_AND_JOINTS_SHARED_H

#include "25-stacks-and-joints/stacks3.h"
#include "25-stacks-and-joints/survey3.h"
#include "lab/core/run.h"
#include "lab/scenes/shared/walls.h"

typedef struct {
    World3 world;
    int64_t substeps;
    int sleep, cache, adaptive; /* 0 for off, and 1 for on */
    bool walled;
    Walls room;
    Camera camera;
    size_t shown;    /* how many bodies, before the walls */
    Colour *colours; /* one for each of those */
    Vec3 *start;     /* likewise, where it began */
    size_t ball;     /* to be thrown after a second, or 0 */
    Vec3 throw_at;   /* its velocity then */
} World3Scene;

// clang-format off
#define WORLD3_OPTIONS                                                        \
    {"substeps", OPTION_COUNT, offsetof(World3Scene, substeps),               \
     "the least number of substeps in a step", .preset = "4",                 \
     .legal = {1, 100}, .slider = {1, 16}, .live = true},                     \
    {"sleep", OPTION_CHOICE, offsetof(World3Scene, sleep),                    \
     "the sleeping of islands that lie still", .preset = "off",               \
     .choices = option_switch, .live = true},                                 \
    {"cache", OPTION_CHOICE, offsetof(World3Scene, cache),                    \
     "the caching of contacts that lie still", .preset = "on",                \
     .choices = option_switch, .live = true},                                 \
    {"adaptive", OPTION_CHOICE, offsetof(World3Scene, adaptive),              \
     "more substeps when a contact is pressed in", .preset = "on",            \
     .choices = option_switch, .live = true},                                 \
    WALLS_OPTION(World3Scene, walled)

#define WORLD3_SHOT_OPTION(Type)                                              \
    {"shot", OPTION_NUMBER, offsetof(Type, shot),                             \
     "the speed of a ball that is thrown after a second, or 0 for no ball",   \
     "m/s", "0", .legal = {0, 300}, .slider = {0, 30}}

/* The members of a Scene that are alike in all of them. In a longer step, a
   body would look ahead to all the others. */
#define WORLD3_BASICS(Type)                                                   \
    SCENE_STATE(Type, World3Scene), .chapter = 25, .dt = 1.0 / 60,            \
    .longest_dt = 0.1, .save = world3_scene_save, .stop = world3_scene_stop

#define WORLD3_SCENE(Type)                                                    \
    WORLD3_BASICS(Type), .step = world3_scene_step,                           \
    .draw = world3_scene_draw, .on_pointer = world3_scene_on_pointer,         \
    .pointer_help = "Drag any body, or throw it."
// clang-format on

/* Begins the world with the ground, body 0, whose top is at y = 0. The camera
   shows a room of this size. */
World3 *world3_scene_open(World3Scene *shared, double half_width,
                          double height);

/* Puts a ball by the wall. If the speed is not 0, it will be thrown at a point.
 */
void world3_scene_add_ball(World3Scene *shared, double radius, double mass,
                           Vec3 target, double speed);

/* For the end of a scene's `start`. All bodies are then blue, or faint if they
   are fixed, and the scene may paint them. */
bool world3_scene_built(Run *run, Message *why);
void world3_scene_paint(World3Scene *shared, size_t first, size_t count,
                        Colour colour);

/* From where a body began to where it is. */
Vec3 world3_scene_move(const World3Scene *shared, size_t body);

void world3_scene_draw_bodies(const Run *run, Render3d *render);

StepStatus world3_scene_step(Run *run, double h);
void world3_scene_draw(const Run *run, Drawing *drawing);
void world3_scene_save(const Run *run, TableWriter *table);
void world3_scene_on_pointer(Run *run, const Pointer *pointer);
void world3_scene_stop(Run *run);

#endif
