/* libFuzzer's entry point. A target aborts where what must hold does not. */
#ifndef PASSGAP_TESTS_FUZZ_FUZZ_H
#define PASSGAP_TESTS_FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
