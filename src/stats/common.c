#include <passgap/common.h>

const char *passgap_status_message(passgap_status status)
{
    switch (status) {
    case PASSGAP_OK:
        return "success";
    case PASSGAP_ERROR_ARGUMENT:
        return "an argument is missing or out of range";
    case PASSGAP_ERROR_K_ABOVE_N:
        return "k is above the number of samples";
    case PASSGAP_ERROR_MEMORY:
        return "out of memory";
    }
    return "unknown status";
}

const char *passgap_version(void)
{
    return PASSGAP_VERSION;
}
