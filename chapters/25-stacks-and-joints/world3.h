/* Bodies in space, the joints between them, and what the solver remembers. */
#ifndef STEPWISE_WORLD3_H
#define STEPWISE_WORLD3_H

#include "../12-colliders/hash.h"
#include "../13-rigid-bodies-2d/refine2.h"
#include "bounce3.h"
#include "validate3.h"

typedef struct {
    Shape3 shape;
    Pose3 pose;        /* in its body's frame */
    size_t body, next; /* the body's next part */
    Bounds box;        /* with a margin */
    Bounds listed;     /* as it was when the pairs were last listed */
} Part3;

/* Two parts whose boxes overlap. Only those that nearly touch have a contact.
 */
typedef struct {
    size_t first, second; /* the parts */
    size_t a, b;          /* their bodies */
    size_t contact;
    bool active; /* its contact touches or pushes */
    double slop; /* CONTACT3_SLOP, in metres */

    Vec3 offset;        /* from a to b, when it was last looked at */
    double swung;       /* the sum of the bodies' own, at that time */
    double slack;       /* how far they may move from there before a search */
    double clear;       /* and how far before they can touch, if that is less */
    double impact_time; /* within the move, or INFINITY */
} Pair3;

/* A copy of a joint, which passes an impact on. */
typedef struct {
    Joint3 joint;
    Motion3 *a, *b;
    Motion3 a_before, b_before;
} Relay3;

/* What the step keeps about each body. */
typedef struct {
    Motion3 motion; /* during a step, the true velocities are here */
    Vec3 turn;      /* the sum of omega times h */
    double swung;   /* how far rotation can have carried its surface, in all */
    double spin;    /* rigid3_swing_rate, during the move */

    bool moving;       /* it is awake; or it is fixed, but driven */
    bool supported;    /* a contact or a joint holds it in this substep */
    bool redirected;   /* so its impacts must be predicted again */
    bool struck;       /* the impact in hand reaches it */
    bool refiled;      /* its boxes have changed since the latest list */
    bool edited;       /* the program has moved it, or changed its mass */
    Vec3 acceleration; /* during the move */
    double clock;      /* how far through the move it has been taken */
    double next;       /* the time of its next impact, or INFINITY */

    Vec3 filed;         /* where it was when its boxes were made */
    double filed_swung; /* likewise */
    double reach;       /* how far from there it may go, and stay in them */

    size_t first_joint, joint_count;
    double load;            /* the greatest mass that its joints lead to */
    size_t island;          /* its parent, or its island's name */
    bool restless, held;    /* of the island that it names */
    double rest_time;       /* for which it has stayed where it was: */
    Vec3 rest_x, rest_turn; /* here */
    Rigid3 last;            /* as the latest step left it */
} BodyRecord3;

typedef struct {
    Vec3 gravity;
    int substeps;            /* in a step, unless a heavy load needs more */
    bool adaptive;           /* if false, a contact's load adds none */
    bool sleep;              /* islands that lie still are not stepped */
    bool cache;              /* off only to see what it does */
    double bounce_threshold; /* the slowest impact that bounces, in m/s */
    double max_push_speed;   /* out of an overlap, in m/s */

    Rigid3 *bodies;
    Part3 *parts;
    Joint3 *joints;
    Hit3 *hits; /* of the latest step */
    size_t body_count, part_count, joint_count, hit_count;
    const char *error; /* why the first refusal was made, or NULL */

    bool holding;
    Joint3 mouse; /* from `hand` to a body */
    Vec3 hand;

    double h;           /* the latest substep */
    double usual_dt;    /* a running mean of the steps */
    int usual_substeps; /* in a step of that length */
    Refinement2 refinement;
    int sagging;  /* for how many steps some contact has sagged too far */
    bool brief;   /* h is far shorter than usual */
    bool stale;   /* `busy` must be made again */
    bool touched; /* the program has changed some body since the last step */
    bool out_of_memory, diverged;
    Vec3 last_gravity;
    BodyRecord3 *records;
    Pair3 *pairs;
    Contact3 *contacts;
    Patch3 *patches; /* one for each contact */
    Row3 *reactions; /* likewise, for the warm start */
    Relay3 *relays;  /* of the impact in hand */
    size_t pair_count, contact_count, relay_count;
    size_t body_room, record_room, part_room, joint_room, hit_room, pair_room,
        contact_room, patch_room, reaction_room, relay_room;
    Found free_bodies, free_parts, free_joints, free_contacts;
    Found busy;    /* the pairs that may collide, and have a body that moves */
    Found impacts; /* pairs to be bounced together */
    Found found;
    SpatialHash hash;
} World3;

static inline World3 world3_make(void)
{
    World3 world;
    memset(&world, 0, sizeof world);
    world.gravity = vec3(0, -9.81, 0);
    world.substeps = 4;
    world.cache = world.adaptive = true;
    world.refinement.stiffness = 1;
    world.bounce_threshold = 0.5;
    world.max_push_speed = 3;
    return world;
}

static inline void world3_free(World3 *world)
{
    free(world->bodies);
    free(world->parts);
    free(world->joints);
    free(world->hits);
    free(world->records);
    free(world->pairs);
    free(world->contacts);
    free(world->patches);
    free(world->reactions);
    free(world->relays);
    found_free(&world->free_bodies);
    found_free(&world->free_parts);
    found_free(&world->free_joints);
    found_free(&world->free_contacts);
    found_free(&world->busy);
    found_free(&world->impacts);
    found_free(&world->found);
    hash_free(&world->hash);
    *world = world3_make();
}

/* Notes the error, if it is the first, and says whether there was one. */
static inline bool world3_refuses(World3 *world, const char *error)
{
    if (!world->error)
        world->error = error;
    return error != NULL;
}

static inline bool world3_has(const World3 *world, size_t body)
{
    return body < world->body_count && !world->bodies[body].removed;
}

/* A place that removal has left, or else a new one at the end. */
static inline size_t world3_place(Found *vacant, size_t *count)
{
    return vacant->count > 0 ? vacant->items[--vacant->count] : (*count)++;
}

static inline Pair3 *world3_busy(const World3 *world, size_t k)
{
    return &world->pairs[world->busy.items[k]];
}

/* Asks the processor for memory that will soon be read. */
static inline void world3_prefetch(const void *start, size_t bytes)
{
#ifdef __GNUC__
    for (size_t i = 0; i < bytes; i += 64)
        __builtin_prefetch((const char *)start + i);
#endif
    (void)start, (void)bytes;
}

/* world3_busy, for a loop that reads this many bytes of each active contact. It
   asks for later ones now, since a large pile does not fit in the cache. */
static inline Pair3 *world3_visit(const World3 *world, size_t k, size_t bytes)
{
    if (k + 30 < world->busy.count) {
        const Pair3 *later = world3_busy(world, k + 6);
        world3_prefetch(world3_busy(world, k + 30), sizeof(Pair3));
        world3_prefetch(&world->records[later->b], sizeof(Motion3) + 64);
        world3_prefetch(&world->bodies[later->b].body.x, sizeof(Vec3));
        if (later->active)
            world3_prefetch(&world->contacts[later->contact], bytes);
    }
    return world3_busy(world, k);
}

static inline Pose3 world3_part_pose(const World3 *world, size_t part)
{
    const Part3 *p = &world->parts[part];
    return pose3_mul(rigid3_pose(&world->bodies[p->body].body), p->pose);
}

static inline void world3_attach(World3 *world, size_t i, const Piece3 *piece)
{
    Rigid3 *rigid = &world->bodies[i];
    const size_t k = world3_place(&world->free_parts, &world->part_count);
    const Part3 part = {piece->shape,
                        pose3_relative(rigid3_pose(&rigid->body), piece->pose),
                        i,
                        rigid->first_part,
                        bounds_nothing(),
                        bounds_nothing()};
    const double radius = vec3_length(part.pose.x) + part.shape.outer_radius;
    world->parts[k] = part;
    rigid->first_part = k;
    rigid->inner_radius = fmin(rigid->inner_radius, part.shape.inner_radius);
    rigid->outer_radius = fmax(rigid->outer_radius, radius);
    rigid->swing_radius = fmax(rigid->swing_radius, radius - part.shape.radius);
}

static inline bool world3_has_room(World3 *w, size_t parts)
{
    const size_t bodies = w->body_count + 1;
    return BUFFER_RESERVE(Rigid3, w->bodies, w->body_room, bodies) &&
           BUFFER_RESERVE(BodyRecord3, w->records, w->record_room, bodies) &&
           BUFFER_RESERVE(Part3, w->parts, w->part_room, w->part_count + parts);
}

/* Adds one body made of these pieces, at rest, with a friction of 0.6 and no
   bounce. Returns its number, which may be that of a removed body. If a piece
   is bad or memory runs out, it sets `error` and returns RIGID3_NONE. */
static inline size_t world3_add_compound(World3 *world, const Piece3 *pieces,
                                         size_t count)
{
    if (world3_refuses(world, validate3_pieces(pieces, count)))
        return RIGID3_NONE;
    Rigid3 rigid;
    memset(&rigid, 0, sizeof rigid);
    rigid.body = compound3_body(pieces, count);
    rigid.friction = 0.6;
    rigid.is_rod = count == 1 && pieces[0].shape.kind == SHAPE3_CAPSULE;
    rigid.first_part = RIGID3_NONE;
    rigid.inner_radius = INFINITY;
    if (world3_refuses(world, world3_has_room(world, count)
                                  ? validate3_rigid(&rigid)
                                  : "memory ran out"))
        return RIGID3_NONE;
    const size_t i = world3_place(&world->free_bodies, &world->body_count);
    world->bodies[i] = rigid;
    memset(&world->records[i], 0, sizeof(BodyRecord3));
    for (size_t k = 0; k < count; k++)
        world3_attach(world, i, &pieces[k]);
    return i;
}

/* The same, for a body of one piece. */
static inline size_t world3_add(World3 *world, Shape3 shape, double density,
                                Pose3 pose)
{
    const Piece3 piece = {shape, pose, density};
    return world3_add_compound(world, &piece, 1);
}

/* A joint between two of the world's bodies. Set its drives, and then give it
   to world3_add_joint. */
static inline Joint3 world3_joint(const World3 *world, unsigned kind, size_t a,
                                  size_t b, Vec3 anchor, Vec3 axis)
{
    Joint3 joint;
    memset(&joint, 0, sizeof joint);
    if (world3_has(world, a) && world3_has(world, b))
        joint = joint3_make(kind, &world->bodies[a].body,
                            &world->bodies[b].body, anchor, axis);
    joint.a = a;
    joint.b = b;
    return joint;
}

/* Like world3_add, for a joint. */
static inline size_t world3_add_joint(World3 *world, Joint3 joint)
{
    const char *error = validate3_joint(&joint);
    if (!world3_has(world, joint.a) || !world3_has(world, joint.b))
        error = "a joint names a body that is not in the world";
    if (!BUFFER_RESERVE(Joint3, world->joints, world->joint_room,
                        world->joint_count + 1))
        error = "memory ran out";
    if (world3_refuses(world, error))
        return RIGID3_NONE;
    const size_t i = world3_place(&world->free_joints, &world->joint_count);
    joint.settings = NAN;
    world->joints[i] = joint;
    return i;
}

/* Takes hold of a body at a point. Then move `hand` to drag it, and clear
   `holding` to let go. */
static inline void world3_grab(World3 *world, size_t i, Vec3 at)
{
    world->holding =
        world3_has(world, i) && !rigid3_is_fixed(world->bodies + i);
    if (!world->holding)
        return;
    const Body3 *body = &world->bodies[i].body;
    Body3 hand = body3_make(1, vec3(1, 1, 1));
    hand.x = world->hand = at;
    world->mouse = joint3_make(JOINT3_BALL, &hand, body, at, vec3(1, 0, 0));
    world->mouse.b = i;
    world->mouse.strength = 500 * body->mass; /* some fifty times its weight */
}

/* Takes a body to the time t of the move. */
static inline void world3_advance(World3 *world, size_t i, double t)
{
    BodyRecord3 *record = &world->records[i];
    Body3 *body = &world->bodies[i].body;
    const double dt = t - record->clock;
    if (!record->moving || dt == 0)
        return;
    record->turn = vec3_along(record->turn, record->motion.omega, dt);
    record->swung += fabs(dt) * record->spin * world->bodies[i].swing_radius;
    record->clock = t;
    rigid3_set_motion(body, &record->motion);
    rigid3_advance(body, record->acceleration, dt);
    record->motion = rigid3_motion(body);
}

#endif
