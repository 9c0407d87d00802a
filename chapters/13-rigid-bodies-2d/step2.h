/* One step of a world of rigid bodies, by sequential impulses. This header
   brings in the whole engine. */
#ifndef STEPWISE_STEP2_H
#define STEPWISE_STEP2_H

#include "../01-explicit-euler/ode.h"
#include "adapt2.h"
#include "frame2.h"
#include "move2.h"
#include "ray2.h"
#include "remove2.h"

/* An impact is passed on through at most this many contacts in a substep. */
enum { STEP2_BOUNCE_ROUNDS = 64 };

/* A spring that takes this many substeps to swing once; or with softness turned
   off, a rigid constraint that mends a fifth of its error in each. */
static inline Softness2 step2_softness(const World2 *world, double substeps,
                                       double damping_ratio)
{
    const double h = world->h;
    const Softness2 hard = {0.2 / h, 0};
    Softness2 soft = softness2_spring(1 / (substeps * h), damping_ratio, h);
    soft.rate *= world->refinement.stiffness;
    return world->soft ? soft : hard;
}

static inline void step2_kick(World2 *world)
{
    for (size_t i = 0; i < world->body_count; i++) {
        Body2 *body = &world->bodies[i];
        const Vec2 a = vec2_along(world->gravity, body->force, body->w);
        if (body->w > 0)
            body->v = vec2_along(body->v, a, world->h);
        body->omega += world->h * body->w_spin * body->torque;
    }
}

static inline void step2_warm_start(World2 *world)
{
    Body2 *bodies = world->bodies;
    const bool warm = world->warm_start;
    if (world->holding) {
        joint2_warm_start(&world->mouse, &world->hand, &bodies[world->mouse.b],
                          warm);
        world->records[world->mouse.b].supported = true;
    }
    for (size_t i = 0; i < world->joint_count; i++) {
        Joint2 *joint = &world->joints[i];
        if (joint->kind == JOINT2_REMOVED)
            continue;
        joint2_warm_start(joint, &bodies[joint->a], &bodies[joint->b], warm);
        mechanism2_warm_start(joint, &bodies[joint->a], &bodies[joint->b],
                              warm);
        world->records[joint->a].supported = true;
        world->records[joint->b].supported = true;
    }
    for (size_t i = 0; i < world->contacts.count; i++)
        contact2_warm_start(&world->contacts.items[i], warm);
}

static inline void step2_joints(World2 *world, Softness2 soft)
{
    Body2 *bodies = world->bodies;
    const double h = world->h;
    if (world->holding)
        joint2_solve(&world->mouse, &world->hand, &bodies[world->mouse.b],
                     softness2_spring(5, 1, h), h);
    for (size_t i = 0; i < world->joint_count; i++) {
        Joint2 *joint = &world->joints[i];
        mechanism2_solve(joint, &bodies[joint->a], &bodies[joint->b], soft, h);
        joint2_solve(joint, &bodies[joint->a], &bodies[joint->b], soft, h);
    }
}

/* The i-th contact of a sweep. */
static inline Contact2 *step2_contact(const World2 *world, size_t i,
                                      bool backward)
{
    const ContactList2 *list = &world->contacts;
    return &list->items[backward ? list->count - 1 - i : i];
}

static inline void step2_solve(World2 *world)
{
    const Softness2 loose = step2_softness(world, CONTACT2_LOOSE_PERIOD, 10);
    const Softness2 firm = step2_softness(world, CONTACT2_FIRM_PERIOD, 10);
    step2_joints(world, step2_softness(world, 4, 2));
    for (size_t i = 0; i < world->contacts.count; i++) {
        Contact2 *c = step2_contact(world, i, world->backward);
        contact2_solve(c, contact2_is_firm(c) ? firm : loose, world->h);
        if (contact2_load(c) > 0)
            world->records[c->first].supported =
                world->records[c->second].supported = true;
    }
}

/* Brings each contact up to date, and relaxes it unless it is in an impact.
   Says whether any is. */
static inline bool step2_relax(World2 *world)
{
    const Softness2 rigid = {0, 0};
    if (world->relax)
        step2_joints(world, rigid);
    bool due = false;
    for (size_t i = 0; i < world->contacts.count; i++) {
        Contact2 *c = step2_contact(world, i, world->backward);
        narrow2_update(world, c);
        narrow2_limit_depth(c);
        if (bounce2_is_due(c))
            due = true;
        else if (world->relax)
            contact2_relax(c, world->h);
        contact2_tally(c);
    }
    return due;
}

/* Bounces the pairs that touch and are closing fast. That may send a body into
   its neighbour, so it goes on until none is left that could bounce. */
static inline void step2_bounce(World2 *world)
{
    const Contact2 *contacts = world->contacts.items;
    bool again = true;
    for (int round = 0; again && round < STEP2_BOUNCE_ROUNDS; round++) {
        again = false;
        world->impacts.count = 0;
        for (size_t k = 0; k < world->contacts.count; k++) {
            const Contact2 *c = &contacts[k];
            if (bounce2_is_due(c)) {
                found_add(&world->impacts, k);
                again = again || c->restitution > 0;
            }
        }
        impact2_spread(world);
        impact2_solve(world);
    }
}

/* False if memory runs out. */
static inline bool step2_substep(World2 *world)
{
    step2_kick(world);
    step2_warm_start(world);
    step2_solve(world);

    if (!move2_all(world))
        return false;

    world->backward = !world->backward;
    if (step2_relax(world))
        step2_bounce(world);
    return !world->found.out_of_memory && !world->impacts.out_of_memory;
}

static inline bool step2_is_finite(const World2 *world)
{
    for (size_t i = 0; i < world->body_count; i++) {
        const Body2 *b = &world->bodies[i];
        if (!isfinite(b->x.x + b->x.y + b->angle + b->v.x + b->v.y + b->omega))
            return false;
    }
    return true;
}

/* A step of no length is a pause. If memory runs out, no body has moved. */
static inline StepStatus step2_world(World2 *world, double dt)
{
    if (!(dt > 0) || world->substeps < 1)
        return STEP_OK;
    if (!frame2_record(world))
        return STEP_NO_MEMORY;

    const double h = dt / world2_substeps(world);
    bool ok = collide2_all(world, dt);
    const double scale = world->h > 0 ? h / world->h : 0;
    world->h = h;
    if (ok && frame2_begin(world, scale))
        step2_bounce(world);
    for (int k = 0; ok && k < world2_substeps(world); k++)
        ok = step2_substep(world);
    world->hit_count = 0;
    if (!ok || !frame2_end(world)) {
        frame2_undo(world);
        return STEP_NO_MEMORY;
    }
    adapt2_substeps(world);
    return step2_is_finite(world) ? STEP_OK : STEP_NOT_FINITE;
}

#endif
