/* Adaptive substeps in space: a world takes more of them while a load presses
   some contact in too far. */
#ifndef STEPWISE_ADAPT3_H
#define STEPWISE_ADAPT3_H

#include "narrow3.h"

/* Bodies that tumble often squeeze each other for a moment. So a sag of up to
   twice the limit is let pass, until it has lasted for this many steps. */
enum { ADAPT3_PATIENCE = 30 };

/* How far its load presses a contact in, as a fraction of the pair's size. An
   overlap that carries no load does not count. */
static inline double adapt3_sag(const Contact3 *c, double h, double slop)
{
    const double rate = narrow3_softness(narrow3_has_fixed(c), h).rate;
    double sag = 0;
    for (int i = 0; i < c->count; i++) {
        const double spring =
            c->block.compliance[i] * c->normals[i].total / rate;
        sag = fmax(sag, fmin(spring, -c->gaps[i]));
    }
    return sag * CONTACT3_SLOP / slop;
}

/* Whether a blow has changed the body's velocity in this step, by far more than
   falling could. It will be over before more substeps can help, so they would
   only cost time. */
static inline bool adapt3_is_jolted(const World3 *world, size_t i)
{
    const BodyRecord3 *r = &world->records[i];
    const double fall =
        vec3_length(world->gravity) * world->h * world->usual_substeps;
    return vec3_distance(r->motion.v, r->last.body.v) >
           fmax(world->bounce_threshold, 3 * fall);
}

/* Call it after a step, to choose the next one's substeps. A contact cannot sag
   by more than its overlap, so most need no closer look. */
static inline void adapt3_substeps(World3 *world)
{
    double sag = 0;
    for (size_t k = 0; k < world->busy.count; k++) {
        const Pair3 *pair = world3_visit(world, k, 64);
        if (!pair->active)
            continue;
        const Contact3 *c = &world->contacts[pair->contact];
        if (-c->gap * CONTACT3_SLOP > sag * pair->slop &&
            !adapt3_is_jolted(world, pair->a) &&
            !adapt3_is_jolted(world, pair->b))
            sag = fmax(sag, adapt3_sag(c, world->h, pair->slop));
    }
    if (!(sag > REFINE2_MAX_SAG))
        world->sagging = 0;
    else if (world->sagging < ADAPT3_PATIENCE)
        world->sagging++;
    if (sag < 2 * REFINE2_MAX_SAG && world->sagging < ADAPT3_PATIENCE)
        sag = fmin(sag, REFINE2_MAX_SAG);
    refine2_update(&world->refinement, world->adaptive, sag);
}

#endif
