/* A contact in space: a normal row for each of up to four points, and friction
   at their centre. */
#ifndef STEPWISE_CONTACT3_H
#define STEPWISE_CONTACT3_H

#include "../13-rigid-bodies-2d/softness2.h"
#include "../24-convex-collisions/manifold3.h"
#include "block3.h"
#include "friction3.h"

/* The tolerance on a pair's positions, as a fraction of its inner radius. */
#define CONTACT3_SLOP 0.01

/* The share of the slip that the soft sweep acts against. With all of it, a
   heavy body on a light one rocks more and more. */
#define CONTACT3_SOFT_FRICTION 0.5

enum { CONTACT3_ROWS = BLOCK3_MOST_ROWS + 3 };

/* Two bodies that struck each other, or began to push, in the latest step. */
typedef struct {
    size_t a, b;
    Vec3 point, normal; /* the normal runs from a to b */
    double speed;       /* of approach; 0 for a gentle touch */
    double impulse;     /* along the normal, over the whole step */
} Hit3;

/* Where a pair was, in the terms that a row can multiply. */
typedef struct {
    Vec3 d;              /* from a's centre to b's */
    Vec3 turn_a, turn_b; /* the sums of omega times h */
} Stance3;

/* What a contact needs only when it is searched, or in an impact. It is kept
   apart, so that the sweeps read less memory. */
typedef struct {
    Manifold3 manifold; /* from the latest search */
    Vec3 normal;        /* in the frame of the body with the reference face */
    Vec3 on_a[BLOCK3_MOST_ROWS], on_b[BLOCK3_MOST_ROWS]; /* in their frames */
    Vec3 centre;                                         /* of friction */
    double saved[CONTACT3_ROWS];   /* the totals, during an impact */
    double arrival[CONTACT3_ROWS]; /* the speeds as it began */
    double forces[CONTACT3_ROWS];  /* as they were before a brief substep */
    Hit3 hit;
} Patch3;

typedef struct {
    Motion3 *a, *b; /* good for one step */
    Patch3 *patch;
    int count;      /* of its points */
    int steady;     /* for how many substeps it has lain flat */
    int noted;      /* its count, when `forces` was filled in */
    bool pushed;    /* in the last step */
    bool struck;    /* in this one, so that `hit` is filled in */
    double gap;     /* the least among its points */
    double load;    /* the sum of their totals */
    double impulse; /* the sum of the loads in this step */
    double mu, restitution;
    double gaps[BLOCK3_MOST_ROWS], prepared_gaps[BLOCK3_MOST_ROWS];
    Stance3 prepared; /* when the rows were made */
    Row3 normals[BLOCK3_MOST_ROWS];
    Block3 block;
    Friction3 friction;
    double radii[BLOCK3_MOST_ROWS]; /* from the centre */
} Contact3;

/* Each of its count + 3 rows: the normals, and then those of friction. */
static inline Row3 *contact3_row(Contact3 *c, int i)
{
    Row3 *const others[] = {&c->friction.s, &c->friction.t, &c->friction.twist};
    return i < c->count ? &c->normals[i] : others[i - c->count];
}

static inline void contact3_sum_load(Contact3 *c)
{
    c->load = 0;
    for (int i = 0; i < c->count; i++)
        c->load += c->normals[i].total;
}

/* The mean of the points that push, or if none does yet, that are about to. One
   with under half of an equal share of the load counts for less. */
static inline Vec3 contact3_centre(const Contact3 *c, const Vec3 *points,
                                   double slop)
{
    Vec3 centre = points[0];
    double sum = 0;
    for (int i = 0; i < c->count; i++) {
        const double weight =
            c->load > 0
                ? scalar_clamp(c->normals[i].total, 0, c->load / (2 * c->count))
                : c->gaps[i] <= c->gap + slop / 2;
        sum += weight;
        if (weight > 0)
            centre = vec3_between(centre, points[i], weight / sum);
    }
    return centre;
}

static inline void contact3_prepare_friction(Contact3 *c, Vec3 xa, Vec3 xb,
                                             const Vec3 *points)
{
    const Vec3 n = c->normals[0].n;
    friction3_prepare(&c->friction, n, vec3_sub(c->patch->centre, xa),
                      vec3_sub(c->patch->centre, xb), c->a, c->b);
    for (int i = 0; i < c->count; i++)
        c->radii[i] = vec3_distance(points[i], c->patch->centre);
}

/* Makes the rows, from where the bodies are now. The totals stay. */
static inline void contact3_prepare(Contact3 *c, Pose3 a, Pose3 b,
                                    double epsilon, double slop)
{
    const Vec3 n =
        quat_rotate(c->patch->manifold.flipped ? b.q : a.q, c->patch->normal);
    Vec3 points[BLOCK3_MOST_ROWS] = {{0, 0, 0}};
    c->gap = INFINITY;
    for (int i = 0; i < c->count; i++) {
        const Vec3 pa = pose3_to_world(a, c->patch->on_a[i]);
        const Vec3 pb = pose3_to_world(b, c->patch->on_b[i]);
        const double total = c->normals[i].total;
        points[i] = vec3_between(pa, pb, 0.5);
        c->normals[i] =
            row3_linear(n, vec3_sub(points[i], a.x), vec3_sub(points[i], b.x));
        c->normals[i].total = total;
        c->gaps[i] = c->prepared_gaps[i] = vec3_dot(n, vec3_sub(pb, pa));
        c->gap = c->gaps[i] < c->gap ? c->gaps[i] : c->gap;
    }
    block3_prepare(&c->block, c->normals, c->count, c->a, c->b, epsilon);
    c->patch->centre = contact3_centre(c, points, slop);
    contact3_prepare_friction(c, a.x, b.x, points);
}

/* Bodies that do not touch yet are left alone, since they may miss. */
static inline bool contact3_is_active(const Contact3 *c)
{
    return c->load > 0 || c->gap <= 0;
}

/* All of its totals, as one row with a total of 1. */
static inline Row3 contact3_reaction(const Contact3 *c)
{
    Row3 sum = row3_angular(
        vec3_scale(c->friction.twist.lever_a, c->friction.twist.total));
    for (int i = 0; i < c->count; i++)
        row3_accumulate(&sum, &c->normals[i], c->normals[i].total);
    row3_accumulate(&sum, &c->friction.s, c->friction.s.total);
    row3_accumulate(&sum, &c->friction.t, c->friction.t.total);
    return sum;
}

/* The mean distance of the load from the centre of friction. */
static inline double contact3_radius(const Contact3 *c)
{
    double moment = 0;
    for (int i = 0; i < c->count; i++)
        moment += c->normals[i].total * c->radii[i];
    return c->load > 0 ? moment / c->load : 0;
}

/* Takes away these excess speeds, and then this share of the slip. */
static inline void contact3_push(Contact3 *c, const double *excess,
                                 double share)
{
    block3_solve(&c->block, c->normals, excess, c->a, c->b);
    contact3_sum_load(c);
    friction3_solve(&c->friction, c->a, c->b, share, contact3_radius(c),
                    c->mu * c->load);
}

/* What a sweep asks of the contacts. To relax them, the rate is 0. */
typedef struct {
    double h, rate;
    double max_push_speed, bounce_threshold;
} ContactSweep3;

/* A gap may close in this substep, and no more, unless the point is about to
   bounce and needs all of its speed. An overlap is a spring. */
static inline double contact3_excess(const Contact3 *c, int i,
                                     const ContactSweep3 *sweep)
{
    const Row3 *row = &c->normals[i];
    const double u = row3_speed(row, c->a, c->b), gap = c->gaps[i];
    if (gap > 0)
        return c->restitution > 0 && row->total == 0 &&
                       -u > sweep->bounce_threshold
                   ? BLOCK3_NEVER
                   : u + gap / sweep->h;
    if (sweep->rate == 0)
        return u;
    return u - scalar_clamp(-sweep->rate * gap, 0, sweep->max_push_speed) +
           c->block.compliance[i] * row->total;
}

static inline void contact3_solve(Contact3 *c, const ContactSweep3 *sweep)
{
    double excess[BLOCK3_MOST_ROWS] = {0};
    for (int i = 0; i < c->count; i++)
        excess[i] = contact3_excess(c, i, sweep);
    contact3_push(c, excess, sweep->rate > 0 ? CONTACT3_SOFT_FRICTION : 1);
}

#endif
