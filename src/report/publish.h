/* Putting a report into its folder, which may hold an earlier report and the user's own files. */
#ifndef PASSGAP_REPORT_PUBLISH_H
#define PASSGAP_REPORT_PUBLISH_H

#include "report/folder.h"
#include "report/report.h"

typedef struct {
    Folder *folder;
    GPtrArray *stale; /* the names of an earlier report that this one does not have */
    GString *manifest;
} Publication;

/* Stages the report's files. Fails where one would replace a file that passgap did not write.
 * `kept` names an earlier file that must stay, since this report was made from it, or is NULL. */
bool publication_stage(Publication *publication, Folder *folder, const Report *report,
                       const char *kept, GError **error);

/* After folder_place: removes the stale files, and finishes the folder. */
void publication_finish(const Publication *publication);

#endif
