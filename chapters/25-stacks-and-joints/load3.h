/* Large mass ratios. A joint is only as stiff as its bodies are heavy, so a
   great load would pull light links far apart, and there they would thrash.
   Stiffness also goes as 1 / h^2, so shorter substeps make up for it. */
#ifndef STEPWISE_LOAD3_H
#define STEPWISE_LOAD3_H

#include "world3.h"

#include <limits.h>

/* Of a load's mass to a link's: the ratio that the usual substeps can hold, and
   the greatest that a step accepts. */
#define LOAD3_USUAL_RATIO 100
#define LOAD3_MOST_RATIO 1e6

/* Passes the greater load across a joint. Says whether anything changed. */
static inline bool load3_pass(World3 *world, const Joint3 *joint)
{
    if (joint->removed)
        return false;
    double *a = &world->records[joint->a].load;
    double *b = &world->records[joint->b].load;
    if (*a == *b || *a == INFINITY || *b == INFINITY)
        return false;
    *a = *b = scalar_max(*a, *b);
    return true;
}

/* Finds each body's load and counts its joints. No load passes a fixed body. */
static inline void load3_find(World3 *world)
{
    const size_t n = world->joint_count;
    for (size_t i = 0; i < world->body_count; i++) {
        world->records[i].load = world->bodies[i].body.mass;
        world->records[i].joint_count = 0;
    }
    for (size_t k = 0; k < n; k++) {
        const Joint3 *joint = &world->joints[k];
        world->records[joint->a].joint_count += !joint->removed;
        world->records[joint->b].joint_count += !joint->removed;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t k = 0; k < 2 * n; k++)
            changed |=
                load3_pass(world, &world->joints[k < n ? n - 1 - k : k - n]);
    }
}

/* The greatest ratio of a load to a link, or 1 if there is no link. A link is a
   loose body with two joints or more. */
static inline double load3_ratio(World3 *world)
{
    double ratio = 1;
    if (world->joint_count == 0)
        return ratio;
    load3_find(world);
    for (size_t i = 0; i < world->body_count; i++) {
        const BodyRecord3 *r = &world->records[i];
        if (r->joint_count > 1 && !rigid3_is_fixed(&world->bodies[i]))
            ratio = scalar_max(ratio, r->load / world->bodies[i].body.mass);
    }
    return ratio;
}

/* Sets `usual_substeps`, so that no joint opens further than it would at the
   usual ratio. Returns NULL, or says why it cannot. */
static inline const char *load3_choose_substeps(World3 *world)
{
    const double ratio = load3_ratio(world);
    if (ratio > LOAD3_MOST_RATIO)
        return "a body with two joints must have at least a millionth of the "
               "mass of any loose body that its joints lead to";
    const double more = ldexp(sqrt(fmax(ratio / LOAD3_USUAL_RATIO, 1)),
                              world->refinement.doublings);
    world->usual_substeps = (int)fmin(round(more * world->substeps), INT_MAX);
    return NULL;
}

#endif
