// Preloaded, this is another platform's libm: each result that IEEE 754 does not fix is moved by
// one unit in the last place, towards TOWARD. The first call says so on standard error.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <math.h>
#include <stdatomic.h>
#include <stdio.h>

static void *original(const char *name) {
  static atomic_flag announced = ATOMIC_FLAG_INIT;
  if (!atomic_flag_test_and_set(&announced)) fputs("libm is nudged\n", stderr);
  return dlsym(RTLD_NEXT, name);
}

#define NUDGED(type, name, next, parameters, arguments) \
  type name parameters {                                \
    static type(*_Atomic real) parameters;              \
    if (!real) real = original(#name);                  \
    return next(real arguments, TOWARD);                \
  }
#define UNARY(name)                                \
  NUDGED(double, name, nextafter, (double x), (x)) \
  NUDGED(float, name##f, nextafterf, (float x), (x))
#define BINARY(name)                                            \
  NUDGED(double, name, nextafter, (double x, double y), (x, y)) \
  NUDGED(float, name##f, nextafterf, (float x, float y), (x, y))

UNARY(sin) UNARY(cos) UNARY(tan) UNARY(asin) UNARY(acos) UNARY(atan)
UNARY(sinh) UNARY(cosh) UNARY(tanh) UNARY(erf) UNARY(cbrt)
UNARY(exp) UNARY(exp2) UNARY(expm1) UNARY(log) UNARY(log2) UNARY(log10) UNARY(log1p)
BINARY(pow) BINARY(atan2) BINARY(hypot)

void sincos(double x, double *sine, double *cosine) { *sine = sin(x), *cosine = cos(x); }
void sincosf(float x, float *sine, float *cosine) { *sine = sinf(x), *cosine = cosf(x); }
