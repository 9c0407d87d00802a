/* Impacts, by Newton's law of restitution, with friction. */
#ifndef STEPWISE_BOUNCE2_H
#define STEPWISE_BOUNCE2_H

#include "cache2.h"
#include "tally2.h"

/* The default for the slowest impact that bounces, in m/s. */
#define BOUNCE2_THRESHOLD 0.5
/* The most sweeps for an impact. One that passes through a joint may need many
   more, since close to a hinge the two nearly undo each other's work. */
enum { BOUNCE2_SWEEPS = 32, BOUNCE2_JOINTED_SWEEPS = 2048 };

/* The speed at which the fastest of its touching points is closing, or 0. */
static inline double bounce2_approach(const Contact2 *c)
{
    double fastest = 0;
    for (int i = 0; i < c->manifold.count; i++) {
        const ContactPoint2 *p = &c->points[i];
        const double speed = -impulse2_speed(&p->normal_impulse, c->a, c->b);
        fastest = p->gap <= 0 && speed > fastest ? speed : fastest;
    }
    return fastest;
}

/* A dead contact that has long been steady is left to the sweeps. */
static inline bool bounce2_is_due(const Contact2 *c)
{
    return (c->restitution > 0 || !cache2_is_steady(c)) &&
           bounce2_approach(c) > c->bounce_threshold;
}

/* Notes the speeds before the impact. An impact is no guide to the next
   substep, so it is kept out of the warm start. */
static inline void bounce2_prepare(Contact2 *c)
{
    contact2_put_aside(c);
    for (int i = 0; i < 2; i++) {
        const ContactPoint2 *p = &c->points[i];
        c->arrival[i] = p->gap <= 0
                            ? impulse2_speed(&p->normal_impulse, c->a, c->b)
                            : INFINITY;
    }
    c->slip = impulse2_speed(&c->points[0].tangent_impulse, c->a, c->b);
}

/* How fast the faster of its points was closing. */
static inline double bounce2_arrival(const Contact2 *c)
{
    return -(c->arrival[0] < c->arrival[1] ? c->arrival[0] : c->arrival[1]);
}

/* Friction that can never add energy. It stops the slip; but a slip that the
   normal impulse reverses is left, up to the speed that it had before.
   Returns the impulse that it adds. */
static inline double bounce2_friction(Contact2 *c)
{
    Impulse2 *j = &c->points[0].tangent_impulse;
    const double most = c->friction * contact2_load(c);
    const double slip = impulse2_speed(j, c->a, c->b);
    const double unopposed = slip - j->total / j->mass;
    const double reversed =
        scalar_clamp(unopposed, -fabs(c->slip), fabs(c->slip));
    const double target_speed = unopposed * c->slip < 0 ? reversed : 0;
    const double before = j->total;
    impulse2_add(j, c->a, c->b, j->mass * (target_speed - slip), -most, most);
    return j->total - before;
}

/* One sweep: points leave at e times the speed at which they came. Says whether
   it changed them enough to need another. */
static inline bool bounce2_rebound(Contact2 *c)
{
    const double speed = bounce2_arrival(c);
    const double e = speed > c->bounce_threshold ? c->restitution : 0;
    Correction2 at[2] = {{0, 0}, {0, 0}};
    for (int i = 0; i < c->manifold.count; i++) {
        const ContactPoint2 *p = &c->points[i];
        const Impulse2 *j = &p->normal_impulse;
        if (p->gap > 0)
            continue;
        const double target_speed =
            -(c->arrival[i] < 0 ? e : 1) * c->arrival[i];
        at[i].more = j->mass * (target_speed - impulse2_speed(j, c->a, c->b));
        at[i].mass = j->mass;
    }
    const double before = contact2_load(c);
    contact2_push(c, at[0], at[1]);
    const double change =
        fabs(contact2_load(c) - before) + fabs(bounce2_friction(c));
    return change > 1e-9 * contact2_load(c);
}

static inline void bounce2_finish(Contact2 *c)
{
    if (bounce2_arrival(c) > c->hit.speed)
        contact2_note_hit(c, bounce2_arrival(c));
    contact2_tally(c);
    contact2_restore(c, 1);
}

/* The sum of each impulse times its speed before the impact, and after it. The
   kinetic energy has changed by the mean of the two. */
static inline Vec2 bounce2_work(const Contact2 *c)
{
    const Impulse2 *j = &c->points[0].tangent_impulse;
    Vec2 work =
        vec2_scale(vec2(c->slip, impulse2_speed(j, c->a, c->b)), j->total);
    for (int i = 0; i < 2; i++) {
        j = &c->points[i].normal_impulse;
        if (j->total > 0)
            work = vec2_along(
                work, vec2(c->arrival[i], impulse2_speed(j, c->a, c->b)),
                j->total);
    }
    return work;
}

/* Sweeps that have not settled may have added energy. With s times the
   impulses the change is s (2 before + s (after - before)) / 2, so this keeps
   the share s that makes it zero. */
static inline void bounce2_limit_energy(Contact2 *contacts,
                                        const size_t *chosen, size_t count)
{
    Vec2 work = vec2(0, 0);
    for (size_t i = 0; i < count; i++)
        work = vec2_add(work, bounce2_work(&contacts[chosen[i]]));
    const double before = work.x, after = work.y;
    if (!(before < 0 && before + after > 0))
        return;
    const double excess = 1 + 2 * before / (after - before);
    for (size_t i = 0; i < count; i++) {
        Contact2 *c = &contacts[chosen[i]];
        Impulse2 *all[] = {&c->points[0].normal_impulse,
                           &c->points[1].normal_impulse,
                           &c->points[0].tangent_impulse};
        for (int k = 0; k < 3; k++)
            impulse2_add(all[k], c->a, c->b, -excess * all[k]->total, -INFINITY,
                         INFINITY);
    }
}

#endif
