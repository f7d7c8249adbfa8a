/* What the words of a name suggest. */
#include "input/names.h"

#include <string.h>

static const char *const senses[] = {
    [SENSE_SAMPLES] = " rollouts attempts runs trials samples completions generations ",
    [SENSE_ATTEMPTS] = " rollouts attempts trials ",
    [SENSE_PARTS] =
        " tests turns criteria steps checks assertions messages rubric rubrics calls gates  ",
    [SENSE_RECORDS] = " results details rows records data items entries samples all ",
    [SENSE_TOTALS] = " category categories subject subjects difficulty level levels domain domains"
                     " type types group groups model models summary stats metrics aggregate overall"
                     " breakdown config ",
    [SENSE_RUNS] = " models agents checkpoints systems ",
    [SENSE_GRADING] = " eval evaluation metrics scores grading report verification ",
    [SENSE_PROBLEM] = " task tasks problem problems question questions item example instance case"
                      " test scenario puzzle theorem challenge exercise query bug cve issue file"
                      " filename slug title id name ",
    [SENSE_TRIAL] = " trial sample attempt rollout repeat repetition rep run seed epoch iteration"
                    " iter try generation completion ",
    [SENSE_VERDICT] =
        " pass passed passing passes correct correctness success successful succeeded"
        " resolved resolution solved verdict acc accuracy match matches matched em reward score"
        " result outcome grade ok status proved verified judge judgement judgment ",
    [SENSE_FAILURE] = " fail failed failure failures error errors errored wrong incorrect "
                      "unresolved timeout exit returncode ",
    [SENSE_FINAL] = " final overall both ",
    [SENSE_STAGE] = " compile compiled compilation build syntax format parse parsed safety lint"
                    " patch api request extraction ",
    [SENSE_DERIVED] = " delta diff change any best majority maj mean avg average num count n total"
                      " expected gold baseline previous "};

static bool is_listed(const char *list, const char *word)
{
    char spaced[LONGEST_NAME + 3];
    g_snprintf(spaced, sizeof spaced, " %s ", word);
    return strstr(list, spaced) != NULL;
}

static size_t count_listed(const Words *words, const char *list)
{
    size_t count = 0;
    for (size_t i = 0; i < words->count; i++)
        count += is_listed(list, words->of[i]);
    return count;
}

bool name_is(const char *name, Sense sense)
{
    Words words = name_words(name);
    return count_listed(&words, senses[sense]) > 0;
}

bool name_is_summary(const char *name)
{
    return *name == '_' || (strlen(name) <= LONGEST_NAME &&
                            is_listed(" summary metadata meta config stats overall total totals"
                                      " aggregate average ",
                                      name));
}

bool name_is_numbered_trial(const char *name)
{
    Words words = name_words(name);
    return words.count == 2 && is_listed(senses[SENSE_TRIAL], words.of[0]) &&
           g_ascii_isdigit(words.of[1][0]);
}

static bool names_a_measure(const Words *words)
{
    if (strcmp(words->of[words->count - 1], "tokens") == 0)
        return count_listed(words, " input output prompt completion total ") + 1 == words->count;
    return is_listed(" latency duration seconds ", words->of[0]) &&
           (words->count == 1 ||
            (words->count == 2 &&
             is_listed(" s sec secs seconds ms millis milliseconds us ns min minutes ",
                       words->of[1])));
}

bool name_fits_by_words(const char *name, NameClass kind)
{
    Words words = name_words(name);
    if (words.count == 0)
        return false;
    if (kind == NAME_MEASURE)
        return names_a_measure(&words);
    if (kind == NAME_VERDICTS)
        return is_listed(" rewards scores passes outcomes verdicts successes results ",
                         words.of[words.count - 1]) ||
               (strcmp(words.of[words.count - 1], "list") == 0 && name_is(name, SENSE_VERDICT));
    if (kind == NAME_MORE_C && words.count == 2 && strcmp(words.of[1], "count") == 0)
        return is_listed(" pass passed correct success ", words.of[0]);
    size_t samples = count_listed(&words, senses[SENSE_SAMPLES]);
    size_t own = count_listed(&words, kind == NAME_MORE_N ? " total " : " correct passed ");
    return samples == 1 && own == 1 &&
           2 + count_listed(&words, " n c num number of count ") == words.count;
}
