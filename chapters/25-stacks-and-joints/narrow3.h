/* The narrow phase: keeps each pair's contact up to date. */
#ifndef STEPWISE_NARROW3_H
#define STEPWISE_NARROW3_H

#include "collide3.h"
#include "seam3.h"

/* The deepest that a part may be pressed into a fixed one, as a fraction of its
   inner radius. */
#define NARROW3_MAX_DEPTH 0.5

/* A contact is a spring that takes 8 substeps to swing, or 4 against a fixed
   body. */
static inline Softness2 narrow3_softness(bool fixed, double h)
{
    return softness2_spring(1 / ((fixed ? 4 : 8) * h), 10, h);
}

static inline bool narrow3_has_fixed(const Contact3 *c)
{
    return c->a->w == 0 || c->b->w == 0;
}

static inline Stance3 narrow3_stance(const World3 *world, const Pair3 *pair)
{
    const Stance3 stance = {
        vec3_sub(world->bodies[pair->b].body.x, world->bodies[pair->a].body.x),
        world->records[pair->a].turn, world->records[pair->b].turn};
    return stance;
}

static inline double narrow3_swung(const World3 *world, const Pair3 *pair)
{
    return world->records[pair->a].swung + world->records[pair->b].swung;
}

/* The most that a gap can have changed since the pair was last looked at. */
static inline double narrow3_moved(const World3 *world, const Pair3 *pair)
{
    return narrow3_swung(world, pair) - pair->swung +
           vec3_distance(pair->offset, narrow3_stance(world, pair).d);
}

static inline void narrow3_prepare(World3 *world, const Pair3 *pair)
{
    Contact3 *c = &world->contacts[pair->contact];
    const double gamma =
        narrow3_softness(narrow3_has_fixed(c), 1).impulse_scale;
    c->prepared = narrow3_stance(world, pair);
    contact3_prepare(c, rigid3_pose(&world->bodies[pair->a].body),
                     rigid3_pose(&world->bodies[pair->b].body),
                     gamma / (1 - gamma), pair->slop);
}

/* Gives the pair an empty contact. False if memory runs out. */
static inline bool narrow3_open(World3 *world, Pair3 *pair)
{
    const size_t count = world->contact_count, room = world->patch_room;
    if (!BUFFER_RESERVE(Contact3, world->contacts, world->contact_room,
                        count + 1) ||
        !BUFFER_RESERVE(Row3, world->reactions, world->reaction_room,
                        count + 1) ||
        !BUFFER_RESERVE(Patch3, world->patches, world->patch_room, count + 1)) {
        world->out_of_memory = true;
        return false;
    }
    for (size_t k = 0; world->patch_room != room && k < count; k++)
        world->contacts[k].patch = &world->patches[k];
    pair->contact = world3_place(&world->free_contacts, &world->contact_count);
    memset(&world->contacts[pair->contact], 0, sizeof(Contact3));
    world->contacts[pair->contact].patch = &world->patches[pair->contact];
    collide3_configure(world, pair);
    return true;
}

/* Each old point hands its total to the new point with its identity, or failing
   that to the nearest. If the normal has changed much, all is forgotten. */
static inline void narrow3_inherit(Contact3 *c, const Manifold3 *m, Pose3 b)
{
    double totals[BLOCK3_MOST_ROWS] = {0};
    const bool alike = c->count > 0 && m->count > 0 &&
                       vec3_dot(c->normals[0].n, m->normal) > 0.9;
    for (int i = 0; alike && i < c->count; i++) {
        const Vec3 old = pose3_to_world(b, c->patch->on_b[i]);
        int heir = manifold3_index(m, c->patch->manifold.points[i].id),
            nearest = 0;
        for (int k = 1; heir < 0 && k < m->count; k++)
            if (vec3_distance(old, m->points[k].point) <
                vec3_distance(old, m->points[nearest].point))
                nearest = k;
        totals[heir < 0 ? nearest : heir] += c->normals[i].total;
    }
    for (int i = 0; i < BLOCK3_MOST_ROWS; i++)
        c->normals[i].total = totals[i];
    if (!alike)
        c->friction.s.total = c->friction.t.total = c->friction.twist.total = 0;
}

/* Gives a contact new points, which from now on travel with the bodies. */
static inline void narrow3_adopt(Contact3 *c, const Manifold3 *m, Pose3 a,
                                 Pose3 b)
{
    narrow3_inherit(c, m, b);
    c->patch->manifold = *m;
    c->count = m->count;
    c->gap = INFINITY;
    c->patch->normal = quat_unrotate(m->flipped ? b.q : a.q, m->normal);
    for (int i = 0; i < m->count; i++) {
        const ManifoldPoint3 *p = &m->points[i];
        const Vec3 half = vec3_scale(m->normal, p->gap / 2);
        c->patch->on_a[i] = pose3_to_local(a, vec3_sub(p->point, half));
        c->patch->on_b[i] = pose3_to_local(b, vec3_add(p->point, half));
    }
    contact3_sum_load(c);
}

/* The points of a pair that is within two slops of touching. Sets its slack. */
static inline Manifold3 narrow3_manifold(World3 *world, Pair3 *pair)
{
    const Shape3 *a = &world->parts[pair->first].shape;
    const Shape3 *b = &world->parts[pair->second].shape;
    const Pose3 pa = world3_part_pose(world, pair->first);
    const Pose3 pb = world3_part_pose(world, pair->second);
    const Manifold3 *last = NULL;
    if (pair->contact != RIGID3_NONE &&
        world->contacts[pair->contact].count > 0)
        last = &world->patches[pair->contact].manifold;
    const double gap = last ? 0 : separation3_find(a, pa, b, pb).gap;
    const double margin = 2 * pair->slop;
    pair->slack = gap > margin ? gap - pair->slop : pair->slop;

    Manifold3 m;
    memset(&m, 0, sizeof m);
    if (gap <= margin)
        m = manifold3_find(a, pa, b, pb, margin, last);
    if (m.count > 0)
        seam3_mend(world, pair, pa, pb, &m);
    return m;
}

/* Finds the points afresh. A sleeping body that is touched wakes. */
static inline void narrow3_search(World3 *world, Pair3 *pair)
{
    const Manifold3 m = narrow3_manifold(world, pair);
    pair->offset = narrow3_stance(world, pair).d;
    pair->swung = narrow3_swung(world, pair);
    pair->clear = pair->slack;
    for (int i = 0; i < m.count; i++)
        pair->clear = bounds_lower(pair->clear, m.points[i].gap);
    if (pair->contact == RIGID3_NONE &&
        (m.count == 0 || !narrow3_open(world, pair)))
        return;
    island3_wake(world, pair->a);
    island3_wake(world, pair->b);
    Contact3 *c = &world->contacts[pair->contact];
    narrow3_adopt(c, &m, rigid3_pose(&world->bodies[pair->a].body),
                  rigid3_pose(&world->bodies[pair->b].body));
    if (m.count > 0)
        narrow3_prepare(world, pair);
    world->reactions[pair->contact] = contact3_reaction(c);
    pair->active = contact3_is_active(c);
}

/* Updates a contact without a search, if it can: from the cache, or else by
   following its points. A round shape has no corners to follow. Without weight
   nothing buckles, so nothing is cached, and angular momentum is exact. */
static inline bool narrow3_follow(World3 *world, const Pair3 *pair)
{
    Contact3 *c = &world->contacts[pair->contact];
    const Rigid3 *a = &world->bodies[pair->a], *b = &world->bodies[pair->b];
    const double radius = pair->slop * (2 / CONTACT3_SLOP) +
                          (c->a->w > 0 ? a->swing_radius : 0) +
                          (c->b->w > 0 ? b->swing_radius : 0);
    const bool driven = (c->a->w == 0 && world->records[pair->a].spin > 0) ||
                        (c->b->w == 0 && world->records[pair->b].spin > 0);
    if (world->cache && !driven && !vec3_equal(world->gravity, vec3(0, 0, 0)) &&
        cache3_update(c, narrow3_stance(world, pair), pair->slop, radius / 2))
        return true;
    if (world->parts[pair->first].shape.radius > 0 ||
        world->parts[pair->second].shape.radius > 0 ||
        narrow3_moved(world, pair) >= pair->slack)
        return false;
    narrow3_prepare(world, pair);
    return true;
}

/* A pair that does not touch can be left alone until it may have closed its
 * gap. */
static inline void narrow3_wait(World3 *world, Pair3 *pair, double gap)
{
    pair->slack = fmax(pair->slack - narrow3_moved(world, pair), 0);
    pair->clear = fmin(gap, pair->slop / 5);
    pair->offset = narrow3_stance(world, pair).d;
    pair->swung = narrow3_swung(world, pair);
}

/* Does no more work than it must. A first touch is always checked by a search,
   since a point may have crossed the plane of a face beyond the face's edge. */
static inline void narrow3_update(World3 *world, Pair3 *pair)
{
    if (!pair->active && narrow3_moved(world, pair) < pair->clear)
        return;
    const Contact3 *c =
        pair->contact == RIGID3_NONE ? NULL : &world->contacts[pair->contact];
    if (c && c->count > 0 && narrow3_follow(world, pair) &&
        (pair->active || !contact3_is_active(c))) {
        pair->active = contact3_is_active(c);
        if (!pair->active)
            narrow3_wait(world, pair, c->gap);
    } else
        narrow3_search(world, pair);
}

/* A spring yields to any load, but a wall must not. An overlap with a fixed
   body deepens by about a slop at most between two calls, and beyond its limit
   this moves the body back by more than that. */
static inline void narrow3_limit_depth(World3 *world, const Pair3 *pair)
{
    Contact3 *c = &world->contacts[pair->contact];
    const double excess =
        -c->gap - NARROW3_MAX_DEPTH / CONTACT3_SLOP * pair->slop;
    if (!(excess > 0) || !narrow3_has_fixed(c))
        return;
    const double shift = fmin(excess, 4 * pair->slop);
    Body3 *body = &world->bodies[c->a->w > 0 ? pair->a : pair->b].body;
    body->x =
        vec3_along(body->x, c->normals[0].n, c->a->w > 0 ? -shift : shift);
    c->gap += shift;
    for (int i = 0; i < c->count; i++)
        c->gaps[i] += shift;
}

#endif
