/* The rule by which a world doubles its substeps under a load, and halves them
   again. */
#ifndef STEPWISE_REFINE2_H
#define STEPWISE_REFINE2_H

#include <math.h>
#include <stdbool.h>

/* The most sag to allow, as a fraction of the bodies' size. */
#define REFINE2_MAX_SAG 0.1

/* The factor by which eased springs stiffen in each step. */
#define REFINE2_EASING 1.05

enum { REFINE2_MOST_DOUBLINGS = 4, REFINE2_CALM_STEPS = 60 };

typedef struct {
    int doublings;    /* of the substeps, for the next step */
    int calm_steps;   /* for which half as many would have been enough */
    double stiffness; /* of the springs, from 0 to 1, as they are eased in */
} Refinement2;

/* Call it after a step, with the worst sag. Only `on` lets anything double. */
static inline void refine2_update(Refinement2 *r, bool on, double sag)
{
    r->stiffness = fmin(r->stiffness * REFINE2_EASING, 1);
    const bool calm = r->doublings > 0 && sag < REFINE2_MAX_SAG / 8;
    r->calm_steps = calm ? r->calm_steps + 1 : 0;
    if (!on)
        r->doublings = 0;
    else if (sag > REFINE2_MAX_SAG && r->doublings < REFINE2_MOST_DOUBLINGS) {
        r->doublings++;
        r->stiffness /= 2;
    } else if (r->calm_steps == REFINE2_CALM_STEPS) {
        r->doublings--;
        r->calm_steps = 0;
    }
}

#endif
