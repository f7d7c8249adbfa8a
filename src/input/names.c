#include "input/names.h"

#include <string.h>

/* Each list has a space on both sides of every name, best first. */
static const char *const lists[NAME_CLASS_COUNT] = {
    [NAME_PROBLEM] =
        " taskid problemid questionid exampleid instanceid evalid docid qid problem task"
        " taskname id ",
    [NAME_ID] = " idx uid ",
    [NAME_LAST_RESORT] = " name prompt question input ",
    [NAME_TRIAL_ID] = " rep ",
    [NAME_SPLIT] = " method arm variant condition config configuration setting strategy mode step"
                   " globalstep language lang system pipeline approach scaffold experiment ",
    [NAME_OUTCOME] = " passed pass correct iscorrect success resolved isresolved verdict ",
    [NAME_MORE_OUTCOME] = " correctness solved issolved acc exactmatch ",
    [NAME_MORE_N] = " count ",
    [NAME_WEAK_OUTCOME] = " reward score status result label ",
    [NAME_NUMERIC_OUTCOME] = " reward score ",
    [NAME_MAYBE_COUNT] = " correct passed npassed nsuccess numsuccess totalcorrect totalpassed ",
    [NAME_TRIAL] =
        " trial sample sampleid sampleidx completionid attempt attemptindex epoch rollout"
        " repeat seed ",
    [NAME_TRIAL_IF_VARIES] = " epoch seed ",
    [NAME_TRIAL_IF_NUMBERS] = " run runid ",
    [NAME_N] = " n total ",
    [NAME_C] = " c successes passes numcorrect ncorrect numpassed ",
    [NAME_RUN] = " model modelid modelname agent checkpoint run runname ",
    [NAME_SETTING] = " temperature ",
    [NAME_DATASET] = " dataset benchmark suite domain ",
    [NAME_TASK] = " task taskname ",
    [NAME_GROUP] = " category difficulty subject topic ",

    [NAME_COST] = " cost costusd totalcost ",
    [NAME_REASON] = " failurereason failuremode errortype terminationreason ",
    [NAME_ANSWER] = " prediction predictions pred predicted predictedlabel predictedanswer answer"
                    " modelanswer ",
    [NAME_QUERY] = " queryid qid query ",
    [NAME_ITEM] = " item itemid docid docno doc ",
    [NAME_RANK] = " rank ",
    [NAME_SCORE] = " score ",
    [NAME_RELEVANT] = " relevant relevance isrelevant rel grade ",
    [NAME_PREDICTIONS] = " predictions ",
};

static const char sample_words[] =
    " trials samples attempts runs generations completions rollouts ";
static const char *const n_prefixes[] = {"", "num", "n", "total", NULL};
static const char *const c_prefixes[] = {"successful", "numsuccessful", "passed", "correct", NULL};
static const char *const outcome_suffixes[] = {"passed", "correct", "success", NULL};

/* Lower case, without separators; empty for a name too long to be one of ours. */
typedef struct {
    char text[64];
} Plain;

static Plain plain_name(const char *name)
{
    Plain plain = {""};
    size_t size = 0;
    for (; *name; name++) {
        if (size == sizeof plain.text - 1)
            return (Plain){""};
        if (*name != ' ' && *name != '_' && *name != '-')
            plain.text[size++] = g_ascii_tolower(*name);
    }
    return plain;
}

static unsigned rank_in(const char *list, const char *word)
{
    size_t size = strlen(word);
    for (const char *at = list; size > 0 && at && (at = strstr(at + 1, word));)
        if (at[-1] == ' ' && at[size] == ' ')
            return (unsigned)strlen(at);
    return 0;
}

static bool is_sample_word_after(const char *const *prefixes, const char *word)
{
    for (; *prefixes; prefixes++)
        if (g_str_has_prefix(word, *prefixes) &&
            rank_in(sample_words, word + strlen(*prefixes)) > 0)
            return true;
    return false;
}

static bool has_outcome_suffix(const char *name)
{
    for (const char *const *suffix = outcome_suffixes; *suffix; suffix++) {
        if (strlen(name) < strlen(*suffix) + 2)
            continue;
        const char *word = name + strlen(name) - strlen(*suffix);
        bool apart =
            strchr(" _-", word[-1]) || (g_ascii_isupper(*word) && !g_ascii_isupper(word[-1]));
        if (apart && g_ascii_strcasecmp(word, *suffix) == 0)
            return true;
    }
    return false;
}

/* A word of the list, then id, idx or index, after any prefix. Those without a prefix rank higher.
 */
static unsigned rank_as_id(const char *name, const Plain *plain, const char *list)
{
    static const char *const endings[] = {"id", "idx", "index", NULL};
    for (const char *const *ending = endings; *ending; ending++) {
        if (!g_str_has_suffix(plain->text, *ending))
            continue;
        Plain stem = *plain;
        stem.text[strlen(stem.text) - strlen(*ending)] = '\0';
        if (rank_in(list, stem.text) > 0)
            return 2000 + rank_in(list, stem.text);
        Words words = name_words(name);
        if (words.count > 2 && strcmp(words.of[words.count - 1], *ending) == 0 &&
            rank_in(list, words.of[words.count - 2]) > 0)
            return 1000 + rank_in(list, words.of[words.count - 2]);
    }
    return 0;
}

static unsigned class_rank(const char *name, const Plain *plain, NameClass kind)
{
    unsigned rank = rank_in(lists[kind], plain->text);
    if (kind == NAME_N || kind == NAME_C)
        return rank + is_sample_word_after(kind == NAME_N ? n_prefixes : c_prefixes, plain->text);
    if (kind == NAME_ID)
        return rank + rank_as_id(name, plain,
                                 " task problem question item example instance case test prompt ");
    if (kind == NAME_TRIAL_ID)
        return rank + rank_as_id(name, plain, " rollout trial sample attempt repeat ");
    if (kind == NAME_MORE_N || kind == NAME_MORE_C || kind == NAME_VERDICTS || kind == NAME_MEASURE)
        return rank + name_fits_by_words(name, kind);
    if (kind == NAME_SERIES)
        return name_series(name).kind > SERIES_OTHER;
    if (kind == NAME_OUTCOME_SUFFIX)
        return has_outcome_suffix(name) && rank_in(lists[NAME_C], plain->text) == 0 &&
               rank_in(lists[NAME_OUTCOME], plain->text) == 0;
    return rank;
}

unsigned name_rank(const char *name, NameClass kind)
{
    Plain plain = plain_name(name);
    return class_rank(name, &plain, kind);
}

NameClasses name_classes(const char *name)
{
    Plain plain = plain_name(name);
    NameClasses classes = 0;
    for (unsigned kind = 0; kind < NAME_CLASS_COUNT; kind++)
        if (class_rank(name, &plain, (NameClass)kind) > 0)
            classes |= NAME_BIT(kind);
    return classes;
}

bool names_match(const char *a, const char *b)
{
    Plain plain = plain_name(a);
    return strcmp(a, b) == 0 || (*plain.text && strcmp(plain.text, plain_name(b).text) == 0);
}

bool names_lead_to(const char *key, const char *column)
{
    return names_match(key, column) ||
           (g_str_has_prefix(column, key) && column[strlen(key)] == '.');
}

IdKind name_as_id(const char *name)
{
    Plain plain = plain_name(name);
    if (rank_in(" id task taskname evalid uid idx ", plain.text) > 0)
        return ID_WEAK;
    if (class_rank(name, &plain, NAME_PROBLEM) > 0 || class_rank(name, &plain, NAME_ID) > 0)
        return ID_STRONG;
    return class_rank(name, &plain, NAME_LAST_RESORT) > 0 ? ID_LAST_RESORT : ID_NONE;
}
