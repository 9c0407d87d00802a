/* One step of a world of rigid bodies in space, by sequential impulses. This
   header brings in the whole engine. */
#ifndef STEPWISE_STEP3_H
#define STEPWISE_STEP3_H

#include "../01-explicit-euler/ode.h"
#include "adapt3.h"
#include "frame3.h"
#include "load3.h"
#include "move3.h"
#include "remove3.h"
#include "survey3.h"

/* An impact is passed on through at most this many contacts in a substep. */
enum { STEP3_BOUNCE_ROUNDS = 64 };

static inline void step3_kick(World3 *world)
{
    for (size_t i = 0; i < world->body_count; i++) {
        const Rigid3 *rigid = &world->bodies[i];
        Motion3 *m = &world->records[i].motion;
        if (!island3_is_awake(world, i))
            continue;
        const Vec3 a = vec3_along(world->gravity, rigid->force, m->w);
        m->v = vec3_along(m->v, a, world->h);
        m->omega = vec3_along(m->omega, mat3_apply(m->w_spin, rigid->torque),
                              world->h);
    }
}

static inline bool step3_is_live(const World3 *world, const Joint3 *joint)
{
    return !joint->removed && (island3_is_awake(world, joint->a) ||
                               island3_is_awake(world, joint->b));
}

/* The mouse joint is soft, at 5 Hz, and its other body is the fixed hand. */
static inline void step3_mouse(World3 *world)
{
    Joint3 *joint = &world->mouse;
    Motion3 hand = {vec3(0, 0, 0), vec3(0, 0, 0), 0, mat3_uniform(0)};
    Motion3 *held = &world->records[joint->b].motion;
    joint3_prepare(joint, pose3_at(world->hand),
                   rigid3_pose(&world->bodies[joint->b].body), &hand, held);
    joint3_warm_start(joint, &hand, held);
    joint3_solve(joint, &hand, held, softness2_spring(5, 1, world->h),
                 world->h);
    world->records[joint->b].supported = true;
}

static inline void step3_prepare_joints(World3 *world)
{
    for (size_t k = 0; k < world->joint_count; k++) {
        Joint3 *j = &world->joints[k];
        if (step3_is_live(world, j))
            joint3_prepare(j, rigid3_pose(&world->bodies[j->a].body),
                           rigid3_pose(&world->bodies[j->b].body),
                           &world->records[j->a].motion,
                           &world->records[j->b].motion);
    }
}

static inline void step3_warm_start(World3 *world)
{
    for (size_t k = 0; k < world->joint_count; k++) {
        const Joint3 *j = &world->joints[k];
        BodyRecord3 *a = &world->records[j->a], *b = &world->records[j->b];
        if (!step3_is_live(world, j))
            continue;
        joint3_warm_start(j, &a->motion, &b->motion);
        a->supported = b->supported = true;
    }
    for (size_t k = 0; k < world->busy.count; k++) {
        const Pair3 *pair = world3_visit(world, k, 0);
        if (pair->active)
            row3_apply(&world->reactions[pair->contact],
                       &world->records[pair->a].motion,
                       &world->records[pair->b].motion, 1);
    }
}

/* There and back, so that a load is felt along a whole chain, whichever way
   its links are numbered. */
static inline void step3_joints(World3 *world, Softness2 soft)
{
    const size_t n = world->joint_count;
    for (size_t k = 0; k < 2 * n; k++) {
        Joint3 *j = &world->joints[k < n ? n - 1 - k : k - n];
        if (step3_is_live(world, j))
            joint3_solve(j, &world->records[j->a].motion,
                         &world->records[j->b].motion, soft, world->h);
    }
}

static inline ContactSweep3 step3_sweep(const World3 *world, double rate)
{
    const ContactSweep3 sweep = {world->h, rate, world->max_push_speed,
                                 world->bounce_threshold};
    return sweep;
}

/* Stiffness goes as 1 / h^2, so one short step would make a stack jump. Such a
   step pushes more slowly, to keep the stiffness of the usual one. */
static inline Softness2 step3_steady(const World3 *world, Softness2 soft)
{
    const double ratio = world->h / (world->usual_dt / world->usual_substeps);
    soft.rate *= world->refinement.stiffness * (ratio < 1 ? ratio * ratio : 1);
    return soft;
}

static inline void step3_solve(World3 *world)
{
    const double h = world->h;
    const ContactSweep3 sweeps[] = {
        step3_sweep(world,
                    step3_steady(world, narrow3_softness(false, h)).rate),
        step3_sweep(world,
                    step3_steady(world, narrow3_softness(true, h)).rate)};
    if (world->holding)
        step3_mouse(world);
    step3_joints(world,
                 step3_steady(world, softness2_spring(1 / (4 * h), 2, h)));
    for (size_t k = 0; k < world->busy.count; k++) {
        const Pair3 *pair = world3_visit(world, k, sizeof(Contact3));
        if (!pair->active)
            continue;
        Contact3 *c = &world->contacts[pair->contact];
        contact3_solve(c, &sweeps[narrow3_has_fixed(c)]);
        if (c->load > 0)
            world->records[pair->a].supported =
                world->records[pair->b].supported = true;
    }
}

/* Adds a contact's load to the step's impulse. */
static inline void step3_tally(Contact3 *c)
{
    if (!c->pushed && !c->struck && c->load > 0)
        bounce3_note_hit(c, 0);
    c->impulse += c->load;
}

/* Brings each row up to date, and relaxes it unless it is in an impact. Says
   whether any is. */
static inline bool step3_relax(World3 *world)
{
    const Softness2 rigid = {0, 0};
    const ContactSweep3 sweep = step3_sweep(world, 0);
    step3_prepare_joints(world);
    step3_joints(world, rigid);
    bool due = false;
    for (size_t k = 0; k < world->busy.count; k++) {
        Pair3 *pair = world3_visit(world, k, sizeof(Contact3));
        narrow3_update(world, pair);
        if (!pair->active)
            continue;
        Contact3 *c = &world->contacts[pair->contact];
        narrow3_limit_depth(world, pair);
        if (bounce3_is_due(c, world->bounce_threshold))
            due = true;
        else
            contact3_solve(c, &sweep);
        step3_tally(c);
        world->reactions[pair->contact] = contact3_reaction(c);
    }
    return due;
}

/* Bounces the pairs that touch and are closing fast. That may send a body into
   its neighbour, so it goes on until none is left that could bounce. */
static inline void step3_bounce(World3 *world)
{
    bool again = true;
    for (int round = 0; again && round < STEP3_BOUNCE_ROUNDS; round++) {
        again = false;
        world->impacts.count = 0;
        collide3_refresh(world);
        for (size_t k = 0; k < world->busy.count; k++) {
            const Pair3 *pair = world3_visit(world, k, 128);
            if (pair->active && bounce3_is_due(&world->contacts[pair->contact],
                                               world->bounce_threshold)) {
                found_add(&world->impacts, world->busy.items[k]);
                again = again || world->contacts[pair->contact].restitution > 0;
            }
        }
        impact3_solve(world);
    }
}

static inline void step3_substep(World3 *world)
{
    collide3_refresh(world);
    step3_kick(world);
    step3_warm_start(world);
    step3_solve(world);

    move3_all(world);

    if (step3_relax(world))
        step3_bounce(world);
}

static inline StepStatus step3_status(const World3 *world)
{
    if (world->out_of_memory || world->busy.out_of_memory ||
        world->found.out_of_memory || world->impacts.out_of_memory)
        return STEP_NO_MEMORY;
    for (size_t i = 0; i < world->body_count; i++)
        if (!body3_is_finite(&world->bodies[i].body))
            return STEP_NOT_FINITE;
    return world->diverged ? STEP_NOT_FINITE : STEP_OK;
}

/* A step of no length is a pause. After a failure no body has moved; if the
   cause was a bad value that the program had set, `error` names it. */
static inline StepStatus step3_world(World3 *world, double dt)
{
    if (world3_refuses(world, frame3_problem(world, dt)) ||
        world3_refuses(world, load3_choose_substeps(world)))
        return STEP_NOT_FINITE;
    if (dt == 0 || !frame3_read(world))
        return STEP_OK;
    const int substeps = frame3_divide(world, dt);
    frame3_begin(world);
    step3_prepare_joints(world);
    if (world->touched)
        step3_bounce(world);
    for (int k = 0; k < substeps; k++)
        step3_substep(world);
    adapt3_substeps(world);
    frame3_end(world, dt);

    const StepStatus status = step3_status(world);
    if (status == STEP_OK)
        frame3_commit(world);
    else
        frame3_undo(world);
    return status;
}

#endif
