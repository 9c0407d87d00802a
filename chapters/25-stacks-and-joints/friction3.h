/* Coulomb friction in space: two tangent rows, and a third against twisting
   about the normal. Their totals share one limit. */
#ifndef STEPWISE_FRICTION3_H
#define STEPWISE_FRICTION3_H

#include "row3.h"

/* The three rows, and what their couplings give. */
typedef struct {
    Row3 s, t, twist;
    double ss, st, tt;       /* the inverse of the tangents' 2 by 2 matrix K */
    double least_mass;       /* 1 over the larger eigenvalue of K */
    double s_twist, t_twist; /* each tangent's coupling with the twist */
} Friction3;

/* Keeps the impulse that it had, as far as that lies in the new plane. */
static inline void friction3_prepare(Friction3 *f, Vec3 n, Vec3 arm_a,
                                     Vec3 arm_b, const Motion3 *a,
                                     const Motion3 *b)
{
    const Vec3 old =
        vec3_along(vec3_scale(f->s.n, f->s.total), f->t.n, f->t.total);
    const Mat3 frame = row3_frame(n);
    f->s = row3_linear(frame.column[1], arm_a, arm_b);
    f->t = row3_linear(frame.column[2], arm_a, arm_b);
    f->s.total = vec3_dot(old, f->s.n);
    f->t.total = vec3_dot(old, f->t.n);

    const double ss = row3_coupling(&f->s, &f->s, a, b);
    const double st = row3_coupling(&f->s, &f->t, a, b);
    const double tt = row3_coupling(&f->t, &f->t, a, b);
    const double inverse = 1 / (ss * tt - st * st);
    f->ss = tt * inverse;
    f->st = -st * inverse;
    f->tt = ss * inverse;
    f->least_mass = 2 / (ss + tt + sqrt((ss - tt) * (ss - tt) + 4 * st * st));

    f->twist.lever_a = f->twist.lever_b = n;
    row3_weigh(&f->twist, a, b);
    f->s_twist = row3_coupling(&f->s, &f->twist, a, b);
    f->t_twist = row3_coupling(&f->t, &f->twist, a, b);
}

/* The nearest impulse that is no longer than `most`. */
static inline Vec3 friction3_project(Vec3 j, double most)
{
    const double length = vec3_length(j);
    return length > most ? vec3_scale(j, most / length) : j;
}

/* The totals that stop the twist, and then this share of the slip. In both, z
   is the twist. A patch whose radius rho is 0 lets its bodies twist freely. */
static inline Vec3 friction3_stick(const Friction3 *f, Vec3 u, double share,
                                   double rho)
{
    const double twist = rho > 0 ? f->twist.total - f->twist.mass * u.z : 0;
    const double s = share * (u.x + f->s_twist * (twist - f->twist.total));
    const double t = share * (u.y + f->t_twist * (twist - f->twist.total));
    return vec3(f->s.total - (f->ss * s + f->st * t),
                f->t.total - (f->st * s + f->tt * t), twist);
}

/* The totals that stop the slip u, or if the limit does not allow that, oppose
   it. */
static inline Vec3 friction3_totals(const Friction3 *f, Vec3 u, double share,
                                    double rho, double most)
{
    const double per_rho = rho > 0 ? 1 / rho : 0;
    const Vec3 stick = friction3_stick(f, u, share, rho);
    const Vec3 needed = vec3(stick.x, stick.y, per_rho * stick.z);
    if (vec3_dot(needed, needed) <= most * most)
        return stick;
    const double twist_mass = f->twist.mass * per_rho * per_rho;
    const double mass =
        twist_mass > 0 ? fmin(f->least_mass, twist_mass) : f->least_mass;
    const Vec3 old = vec3(f->s.total, f->t.total,
                          scalar_clamp(per_rho * f->twist.total, -most, most));
    const Vec3 slide =
        vec3_along(old, vec3(u.x, u.y, rho * u.z), -share * mass);
    const Vec3 j = friction3_project(slide, most);
    return vec3(j.x, j.y, rho * j.z);
}

/* Acts against this share of the slip. `most` is mu times the load. */
static inline void friction3_solve(Friction3 *f, Motion3 *a, Motion3 *b,
                                   double share, double rho, double most)
{
    const Vec3 u = vec3(row3_speed(&f->s, a, b), row3_speed(&f->t, a, b),
                        row3_speed(&f->twist, a, b));
    const Vec3 total = friction3_totals(f, u, share, rho, most);
    Row3 sum = row3_zero();
    row3_accumulate(&sum, &f->s, total.x - f->s.total);
    row3_accumulate(&sum, &f->t, total.y - f->t.total);
    row3_accumulate(&sum, &f->twist, total.z - f->twist.total);
    row3_apply(&sum, a, b, 1);
    f->s.total = total.x;
    f->t.total = total.y;
    f->twist.total = total.z;
}

#endif
