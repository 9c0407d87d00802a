/* Adaptive substeps: a world takes more of them while a load makes some
   contact or joint give way too far, because that stiffens its springs. */
#ifndef STEPWISE_ADAPT2_H
#define STEPWISE_ADAPT2_H

#include "world2.h"

/* How far its load presses a contact in, as a fraction of the pair's size. An
   overlap that carries no load does not count, and nor does a brief blow. */
static inline double adapt2_sag(const Contact2 *c, double h)
{
    const int period =
        contact2_is_firm(c) ? CONTACT2_FIRM_PERIOD : CONTACT2_LOOSE_PERIOD;
    const double omega = 2 * acos(-1.0) / (period * h);
    double sag = 0;
    for (int i = 0; i < c->manifold.count; i++) {
        const Impulse2 *j = &c->points[i].normal_impulse;
        const double spring = j->total / (h * j->mass * omega * omega);
        sag = fmax(sag, fmin(spring, -c->points[i].gap));
    }
    return sag * CONTACT2_SLOP / c->slop;
}

/* How far a joint would open at full stiffness, over its length plus its
   smaller body's radius. One of limited strength is meant to give way. */
static inline double adapt2_stretch(const World2 *world, const Joint2 *joint)
{
    if (joint->kind == JOINT2_REMOVED || joint->kind == JOINT2_SPRING ||
        isfinite(joint->strength))
        return 0;
    const Body2 *a = &world->bodies[joint->a], *b = &world->bodies[joint->b];
    const double radius = fmin(a->w > 0 ? a->shape.radius : INFINITY,
                               b->w > 0 ? b->shape.radius : INFINITY);
    return world->refinement.stiffness * joint2_error(joint, a, b) /
           (joint->length + radius);
}

/* Call it after a step, to choose the next one's substeps. */
static inline void adapt2_substeps(World2 *world)
{
    double sag = 0;
    for (size_t k = 0; k < world->contacts.count; k++)
        sag = fmax(sag, adapt2_sag(&world->contacts.items[k], world->h));
    for (size_t k = 0; k < world->joint_count; k++)
        sag = fmax(sag, adapt2_stretch(world, &world->joints[k]));
    refine2_update(&world->refinement, world->adaptive, sag);
}

#endif
