/* Bodies, the joints between them, and what the solver remembers. */
#ifndef STEPWISE_WORLD2_H
#define STEPWISE_WORLD2_H

#include "../12-colliders/hash.h"
#include "bounce2.h"
#include "refine2.h"
#include "validate2.h"

typedef struct {
    Contact2 *items; /* in order of `first`, and then of `second` */
    size_t count, room;
} ContactList2;

/* What the step keeps about each body. */
typedef struct {
    Pose2 filed;  /* where it was when its box was made */
    double reach; /* how far from there it may go, and stay in the box */
    Bounds box;

    bool supported;    /* a contact or a joint holds it in this substep */
    Vec2 acceleration; /* during the move */
    double clock;      /* how far through the move it has been taken */
    double next;       /* the time of its next impact, or else h */
    bool redirected;   /* so its impacts must be predicted again */
    bool struck;       /* it feels the bounce that is being solved */
    double struck_at;  /* at this time of the move */

    bool edited; /* it is new, or has a new shape or mass */
    Body2 start; /* as the step began */
} BodyRecord2;

typedef struct {
    Vec2 gravity;
    int substeps; /* in a step, unless a heavy load needs more */
    bool warm_start, soft, relax, speculate; /* off only to see what they do */

    Body2 *bodies;
    Joint2 *joints;
    size_t body_count, body_room, joint_count, joint_room;
    bool incomplete; /* a body or a joint could not be added: see `error` */

    bool holding;
    Joint2 mouse; /* from the hand to a body */
    Body2 hand;

    double h;                            /* the latest substep */
    bool backward;                       /* the way that the latest sweep ran */
    ContactList2 contacts, old_contacts; /* every pair whose boxes overlap */
    SpatialHash hash;
    Found found;

    const char *error;       /* why the first refusal was made, or NULL */
    double bounce_threshold; /* the slowest impact that bounces, in m/s */
    double max_push_speed;   /* out of an overlap, in m/s */
    bool cache;              /* off only to see what it does */

    Hit2 *hits; /* of the latest step */
    size_t hit_count, hit_room;

    BodyRecord2 *records;
    size_t record_count, record_room;
    size_t free_bodies, free_joints; /* places that removal has left */
    Found impacts;                   /* contacts to be bounced together */

    bool adaptive; /* if false, a step always takes just `substeps` */
    Refinement2 refinement;
} World2;

static inline World2 world2_make(void)
{
    World2 world;
    memset(&world, 0, sizeof world);
    world.gravity = vec2(0, -9.81);
    world.substeps = 4;
    world.refinement.stiffness = 1;
    world.warm_start = world.soft = world.relax = world.speculate = true;
    world.cache = world.adaptive = true;
    world.bounce_threshold = BOUNCE2_THRESHOLD;
    world.max_push_speed = CONTACT2_MAX_PUSH_SPEED;
    return world;
}

static inline void world2_free(World2 *world)
{
    free(world->bodies);
    free(world->joints);
    free(world->contacts.items);
    free(world->old_contacts.items);
    free(world->hits);
    free(world->records);
    hash_free(&world->hash);
    found_free(&world->found);
    found_free(&world->impacts);
    *world = world2_make();
}

/* How many substeps the next step will take. */
static inline int world2_substeps(const World2 *world)
{
    return world->substeps << world->refinement.doublings;
}

/* Notes the error, if there is one, and says whether there was. */
static inline bool world2_refuses(World2 *world, const char *error)
{
    if (error && !world->incomplete) {
        world->incomplete = true;
        world->error = error;
    }
    return error != NULL;
}

/* Returns the body's number, which may be that of a removed body. If the body
   is bad or memory runs out, it adds nothing and sets `incomplete` and `error`,
   so a scene can be built first and checked once. */
static inline size_t world2_add(World2 *world, Body2 body)
{
    size_t i = world->body_count;
    const bool room =
        BUFFER_RESERVE(Body2, world->bodies, world->body_room, i + 1);
    if (world2_refuses(world, room ? validate2_body(&body) : "memory ran out"))
        return i;
    if (world->free_bodies > 0) {
        world->free_bodies--;
        for (i = 0; !world->bodies[i].removed;)
            i++;
    } else
        world->body_count++;
    world->bodies[i] = body;
    return i;
}

static inline bool world2_has(const World2 *world, size_t body)
{
    return body < world->body_count && !world->bodies[body].removed;
}

/* Like world2_add, for a joint. */
static inline size_t world2_add_joint(World2 *world, Joint2 joint)
{
    size_t i = world->joint_count;
    const char *error = validate2_joint(&joint);
    if (!world2_has(world, joint.a) || !world2_has(world, joint.b))
        error = "a joint names a body that is not in the world";
    if (!BUFFER_RESERVE(Joint2, world->joints, world->joint_room, i + 1))
        error = "memory ran out";
    if (world2_refuses(world, error))
        return i;
    if (world->free_joints > 0) {
        world->free_joints--;
        for (i = 0; world->joints[i].kind != JOINT2_REMOVED;)
            i++;
    } else
        world->joint_count++;
    world->joints[i] = joint;
    return i;
}

/* A joint between two of the world's bodies, for world2_add_joint. */
static inline Joint2 world2_make_joint(const World2 *world, JointKind2 kind,
                                       size_t a, Vec2 at_a, size_t b, Vec2 at_b)
{
    Joint2 joint;
    memset(&joint, 0, sizeof joint);
    if (world2_has(world, a) && world2_has(world, b))
        joint =
            joint2_make(kind, &world->bodies[a], at_a, &world->bodies[b], at_b);
    joint.a = a;
    joint.b = b;
    return joint;
}

/* Holds a point of a as far from a point of b as they are now: a hinge, if they
   are one point. The two bodies then do not collide with each other. */
static inline void world2_join(World2 *world, size_t a, Vec2 at_a, size_t b,
                               Vec2 at_b)
{
    const bool apart = vec2_length(vec2_sub(at_b, at_a)) > 0;
    const JointKind2 kind = apart ? JOINT2_DISTANCE : JOINT2_HINGE;
    world2_add_joint(world, world2_make_joint(world, kind, a, at_a, b, at_b));
}

/* Takes hold of the nearest body that can move, at its point nearest to `at`.
   Then move hand.x to drag it, and clear `holding` to let go. */
static inline void world2_grab(World2 *world, Vec2 at)
{
    world->hand = body2_make(shape2_disc(1), INFINITY, at, 0);
    world->holding = false;
    double nearest = INFINITY;
    for (size_t i = 0; i < world->body_count; i++) {
        const Body2 *body = &world->bodies[i];
        const Manifold2 m = manifold2_disc(body, &world->hand, false);
        const Vec2 local = body2_to_local(body, at);
        const double gap = vec2_dot(m.normal, local) - m.offset;
        if (body->w == 0 || !(gap < nearest))
            continue;
        world->mouse = joint2_make(JOINT2_HINGE, &world->hand, at, body, at);
        world->mouse.b = i;
        world->mouse.on_b = vec2_along(local, m.normal, -fmax(gap, 0));
        world->mouse.strength = 500 / body->w; /* some fifty times its weight */
        world->holding = true;
        nearest = gap;
    }
}

/* Takes a body to the time t of the move. */
static inline void world2_advance(World2 *world, size_t i, double t)
{
    BodyRecord2 *record = &world->records[i];
    body2_advance(&world->bodies[i], record->acceleration, t - record->clock);
    record->clock = t;
}

static inline double world2_energy(const World2 *world)
{
    double energy = 0;
    for (size_t i = 0; i < world->body_count; i++)
        energy += body2_energy(&world->bodies[i], world->gravity);
    return energy;
}

/* The deepest overlap among the latest step's contacts. */
static inline double world2_penetration(const World2 *world)
{
    double deepest = 0;
    for (size_t c = 0; c < world->contacts.count; c++) {
        const Contact2 *contact = &world->contacts.items[c];
        for (int i = 0; i < contact->manifold.count; i++)
            if (-contact->points[i].gap > deepest)
                deepest = -contact->points[i].gap;
    }
    return deepest;
}

#endif
