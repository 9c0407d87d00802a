/* The world's impacts of one moment, solved together with the joints through
   which they pass. */
#ifndef STEPWISE_IMPACT2_H
#define STEPWISE_IMPACT2_H

#include "mechanism2.h"

/* Notes that body i feels an impact at the time t. False if that is no news. */
static inline bool impact2_strike(World2 *world, size_t i, double t)
{
    BodyRecord2 *record = &world->records[i];
    if (world->bodies[i].w == 0 || record->struck)
        return false;
    record->struck = true;
    record->struck_at = t;
    return true;
}

/* A joint of limited strength can pass on nothing in an instant. */
static inline bool impact2_reaches(const World2 *world, const Joint2 *joint)
{
    return joint->kind != JOINT2_REMOVED && isinf(joint->strength) &&
           (world->records[joint->a].struck || world->records[joint->b].struck);
}

/* Marks the bodies that are about to bounce, and all that are jointed to them.
   Without a bounce there is no need: the ordinary sweeps finish the job. */
static inline void impact2_spread(World2 *world)
{
    BodyRecord2 *records = world->records;
    bool grew = false;
    for (size_t k = 0; k < world->impacts.count; k++) {
        const Contact2 *c = &world->contacts.items[world->impacts.items[k]];
        if (c->restitution > 0) {
            grew |= impact2_strike(world, c->first, records[c->first].clock);
            grew |= impact2_strike(world, c->second, records[c->second].clock);
        }
    }
    while (grew) {
        grew = false;
        for (size_t k = 0; k < world->joint_count; k++) {
            const Joint2 *joint = &world->joints[k];
            if (!impact2_reaches(world, joint))
                continue;
            const size_t a = joint->a, b = joint->b;
            grew |= records[a].struck
                        ? impact2_strike(world, b, records[a].struck_at)
                        : impact2_strike(world, a, records[b].struck_at);
        }
    }
}

/* One rigid sweep of a joint. It works on a copy, to spare the warm start. */
static inline void impact2_hold(World2 *world, Joint2 joint)
{
    const Softness2 rigid = {0, 0};
    Body2 *a = &world->bodies[joint.a], *b = &world->bodies[joint.b];
    joint.motor.strength = 0;
    mechanism2_scale(&joint, 0);
    mechanism2_solve(&joint, a, b, rigid, world->h);
    joint2_solve(&joint, a, b, rigid, world->h);
}

/* Solves the listed impacts as one, so that a box which lands flat on two
   supports leaves flat. Call impact2_spread first. */
static inline void impact2_solve(World2 *world)
{
    Contact2 *contacts = world->contacts.items;
    const size_t *chosen = world->impacts.items, count = world->impacts.count;
    for (size_t i = 0; i < count; i++)
        bounce2_prepare(&contacts[chosen[i]]);
    bool again = count > 0;
    int most = BOUNCE2_SWEEPS;
    for (int sweep = 0; again && sweep < most; sweep++) {
        again = false;
        for (size_t i = 0; i < count; i++)
            again |= bounce2_rebound(&contacts[chosen[i]]);
        for (size_t k = 0; k < world->joint_count; k++)
            if (impact2_reaches(world, &world->joints[k])) {
                impact2_hold(world, world->joints[k]);
                most = BOUNCE2_JOINTED_SWEEPS;
            }
    }
    if (again)
        bounce2_limit_energy(contacts, chosen, count);
    for (size_t i = 0; i < count; i++)
        bounce2_finish(&contacts[chosen[i]]);
    for (size_t i = 0; i < world->body_count; i++)
        world->records[i].struck = false;
}

#endif
