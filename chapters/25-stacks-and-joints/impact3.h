/* The world's impacts of one moment, solved together with the joints through
   which they pass. */
#ifndef STEPWISE_IMPACT3_H
#define STEPWISE_IMPACT3_H

#include "world3.h"

/* The most sweeps, without joints and with them, as in chapter 13. */
enum { IMPACT3_SWEEPS = 32, IMPACT3_JOINTED_SWEEPS = 2048 };

/* Notes that body i feels an impact at the time t of the move, and takes it
   there unless it has another to meet first. False if that is no news. */
static inline bool impact3_strike(World3 *world, size_t i, double t)
{
    BodyRecord3 *record = &world->records[i];
    if (record->motion.w == 0 || record->struck)
        return false;
    if (!record->redirected && record->clock <= t && t <= record->next)
        world3_advance(world, i, t);
    return record->struck = record->redirected = true;
}

/* A joint of limited strength can pass on nothing in an instant. */
static inline bool impact3_reaches(const World3 *world, const Joint3 *joint)
{
    return !joint->removed && isinf(joint->strength) &&
           (world->records[joint->a].struck || world->records[joint->b].struck);
}

/* Marks the bodies that are about to bounce, and all that are jointed to them.
   Without a bounce there is no need: the ordinary sweeps finish the job. Says
   whether it marked any. */
static inline bool impact3_spread(World3 *world)
{
    const BodyRecord3 *records = world->records;
    bool any = false;
    for (size_t k = 0; world->joint_count > 0 && k < world->impacts.count;
         k++) {
        const Pair3 *pair = &world->pairs[world->impacts.items[k]];
        if (world->contacts[pair->contact].restitution > 0) {
            any |= impact3_strike(world, pair->a, records[pair->a].clock);
            any |= impact3_strike(world, pair->b, records[pair->b].clock);
        }
    }
    for (bool grew = any; grew;) {
        grew = false;
        for (size_t k = 0; k < world->joint_count; k++) {
            const Joint3 *joint = &world->joints[k];
            const size_t a = joint->a, b = joint->b;
            if (impact3_reaches(world, joint))
                grew |= records[a].struck
                            ? impact3_strike(world, b, records[a].clock)
                            : impact3_strike(world, a, records[b].clock);
        }
    }
    return any;
}

/* Copies a joint, so as to spare its warm start, and makes its rows where the
   bodies now are. A motor can do nothing in an instant. */
static inline void impact3_copy(World3 *world, const Joint3 *joint)
{
    if (!BUFFER_RESERVE(Relay3, world->relays, world->relay_room,
                        world->relay_count + 1)) {
        world->out_of_memory = true;
        return;
    }
    Relay3 *r = &world->relays[world->relay_count++];
    r->joint = *joint;
    r->a = &world->records[joint->a].motion, r->a_before = *r->a;
    r->b = &world->records[joint->b].motion, r->b_before = *r->b;
    for (int i = 0; i < JOINT3_COORDINATES; i++)
        r->joint.drives[i].motor.strength = 0;
    joint3_scale(&r->joint, 0);
    joint3_prepare(&r->joint, rigid3_pose(&world->bodies[joint->a].body),
                   rigid3_pose(&world->bodies[joint->b].body), r->a, r->b);
}

static inline void impact3_find_relays(World3 *world)
{
    world->relay_count = 0;
    if (!impact3_spread(world))
        return;
    for (size_t k = 0; k < world->joint_count; k++)
        if (impact3_reaches(world, &world->joints[k]))
            impact3_copy(world, &world->joints[k]);
    for (size_t i = 0; i < world->body_count; i++)
        world->records[i].struck = false;
}

static inline Contact3 *impact3_contact(const World3 *world, size_t k)
{
    return &world->contacts[world->pairs[world->impacts.items[k]].contact];
}

/* Says whether another is needed. */
static inline bool impact3_sweep(World3 *world)
{
    const Softness2 rigid = {0, 0};
    bool again = false;
    for (size_t k = 0; k < world->impacts.count; k++)
        again |=
            bounce3_rebound(impact3_contact(world, k), world->bounce_threshold);
    for (size_t k = 0; k < world->relay_count; k++) {
        Relay3 *r = &world->relays[k];
        joint3_solve(&r->joint, r->a, r->b, rigid, world->h);
    }
    return again;
}

/* Keeps as much of all the impulses as adds no energy. */
static inline void impact3_finish(World3 *world)
{
    BounceWork3 work = {0, 0};
    for (size_t k = 0; k < world->impacts.count; k++)
        bounce3_add_work(impact3_contact(world, k), &work);
    for (size_t k = 0; k < world->relay_count; k++) {
        const Relay3 *r = &world->relays[k];
        const Row3 sum = joint3_total(&r->joint);
        work.before += row3_speed(&sum, &r->a_before, &r->b_before);
        work.after += row3_speed(&sum, r->a, r->b);
    }
    const double share = bounce3_share(work);
    for (size_t k = 0; k < world->impacts.count; k++)
        bounce3_finish(impact3_contact(world, k), share);
    for (size_t k = 0; k < world->relay_count; k++) {
        const Relay3 *r = &world->relays[k];
        const Row3 sum = joint3_total(&r->joint);
        row3_apply(&sum, r->a, r->b, share - 1);
    }
}

/* Solves the listed impacts as one, so that a box which lands flat on two
   supports leaves flat. */
static inline void impact3_solve(World3 *world)
{
    impact3_find_relays(world);
    for (size_t k = 0; k < world->impacts.count; k++)
        bounce3_prepare(impact3_contact(world, k));
    const int most =
        world->relay_count > 0 ? IMPACT3_JOINTED_SWEEPS : IMPACT3_SWEEPS;
    bool again = true;
    for (int sweep = 0; again && sweep < most; sweep++)
        again = impact3_sweep(world);
    impact3_finish(world);
}

#endif
