#include "cli/options.h"

#include <stddef.h>
#include <string.h>

#define AT(field) .offset = offsetof(Settings, field)
#define READERS (IN_REPORT | IN_PLOT | IN_SLA | IN_RANK | IN_TALLY)
#define ANALYSTS (IN_REPORT | IN_PLOT | IN_SLA | IN_RANK)
#define DRAWERS (IN_REPORT | IN_PLOT | IN_RANK)
#define ALL (READERS | IN_CALC)

/* clang-format off */
const Option option_table[] = {
    {.help = "Output"},
    {"output", "DIR", IN_REPORT | IN_RANK, "the report's folder (default: output)",
     set_path, AT(output), .letter = 'o'},
    {"output", "FILE", IN_PLOT, "the figure; its extension picks PNG, SVG or PDF",
     set_path, AT(output), .letter = 'o'},
    {"format", "md,json,csv,png,svg,pdf,html,tex,junit", IN_REPORT | IN_RANK,
     "the files to write (default: md,json,csv,png,svg)", .set = set_formats},
    {"title", "TEXT", DRAWERS, "the title", .set = set_title},
    {"template", "FILE", IN_REPORT | IN_RANK, "a Mustache template in place of the built-in one",
     set_path, AT(template_path)},
    {"summary", "FILE", IN_REPORT | IN_RANK,
     "append a short summary without images, as for $GITHUB_STEP_SUMMARY", set_path, AT(summary)},
    {"json", NULL, ALL, "print the result as JSON in place of the table", set_flag, AT(json)},
    {"quiet", NULL, ALL, "print no progress and no status, only notes and errors",
     set_flag, AT(quiet), .letter = 'q'},
    {"help", NULL, ALL, "show this help", set_flag, AT(help), .letter = 'h'},

    {.help = "What to measure"},
    {"rate", "P", IN_CALC, "the success rate of one attempt, as 0.7 or 70%", .set = set_rate},
    {NULL, "N", IN_CALC, "the samples taken", set_count, AT(n), .letter = 'n'},
    {NULL, "C", IN_CALC, "the samples that were correct", .set = set_correct, .letter = 'c'},
    {NULL, "K", IN_CALC, "the attempts", .set = set_ks, .letter = 'k'},
    {NULL, "K,K", ANALYSTS,
     "the k to show; the largest is the headline (default: 1,3,5,10 as far as n goes)",
     .set = set_ks, .letter = 'k'},
    {"max-k", "K", ANALYSTS, "end every curve at this k", .set = set_max_k},
    {"confidence", "P", ANALYSTS, "the level of the intervals (default: 95%)",
     set_share, AT(analysis.confidence)},
    {"target", "S", IN_REPORT | IN_PLOT | IN_SLA, "the success rate to promise, as 0.99 or 99%",
     set_share, AT(analysis.target)},
    {"tau", "T,T", IN_REPORT | IN_PLOT, "add G-Pass@k: at least this share of k attempts pass",
     set_taus, .takes = TAKES_TAU},
    {"rates", "P,P", IN_PLOT, "draw what-if curves for these success rates, without a log",
     set_rates, .takes = TAKES_RATES},
    {"qrels", "FILE", IN_PLOT | IN_RANK, "the judgements of ranked lists, in TREC's format",
     set_path, AT(qrels), .takes = TAKES_RANKINGS},

    {.help = "Baselines, gates and history"},
    {"baseline", "LOG", IN_REPORT | IN_PLOT,
     "compare with this: previous (from the history), a run's name, or a log",
     set_path, AT(baseline), .takes = TAKES_CHANGES},
    {"require", "RULE", IN_REPORT,
     "a gate, such as 'pass@1>=70%', 'pass^3.low>=0.4', 'gap@5<=0.3', 'change.pass^3>=-5%', "
     "'each>=0.5', 'problems>=164' or 'unscored<=1%'; repeatable", .set = set_rule},
    {"max-drop", "X", IN_REPORT, "a gate: fail where pass@1 fell by more than X, and beyond chance",
     .set = set_max_drop},
    {"alpha", "P", IN_REPORT | IN_PLOT, "how often chance may pass for a change (default: 0.01)",
     set_share, AT(analysis.alpha)},
    {"history", "DIR", IN_REPORT | IN_PLOT,
     "the folder of earlier counts, for the trend; report adds its own", set_path, AT(history)},
    {"label", "TEXT", IN_REPORT | IN_PLOT,
     "the logs' name in the history (in report, by default the UTC date)",
     .set = set_label},

    {.help = "Reading logs"},
    {"dataset", "NAME", READERS, "name the dataset of the logs that follow", .set = set_dataset},
    {"col", "ROLE=NAME", READERS,
     "the column or JSON path for a role: problem, outcome, trial, run, dataset, group, n, c or "
     "cost, and in ranked lists query, item, rank, score or relevant; repeat it for several "
     "columns; an empty NAME switches the role off", .set = set_column},
    {"where", "NAME=VALUE", READERS, "keep matching rows; repeated on one column, any of them",
     .set = set_condition},
    {"pass-values", "A,B", READERS, "these outcomes pass, and all others with a verdict fail",
     .set = set_pass_values},
    {"threshold", "X", READERS, "a numeric outcome passes at X or above", .set = set_threshold},
    {"trial-suffix", "SEP", READERS, "the text after an id's last SEP is the trial",
     set_text, AT(reading.trial_suffix)},
    {"unscored", "fail|drop", READERS, "what a sample without a verdict does (default: fail)",
     .set = set_unscored},
    {"duplicates", "last|all|any|keep", READERS,
     "of rows with one trial: the last counts, all must pass, any may, or each is a sample",
     .set = set_duplicates},
    {"skip-bad-rows", NULL, READERS, "skip malformed rows, and count them in a note",
     set_flag, AT(reading.skip_bad_rows)},
    {"min-samples", "N", READERS, "leave out problems with fewer than N samples",
     set_count, AT(analysis.min_samples)},
    {"threads", "N", READERS, "never changes a result (default: the cores available)",
     .set = set_threads},

    {.help = "Figures"},
    {"preset", "neurips|icml|icml-wide|acl|acl-wide|slide", DRAWERS,
     "a venue's width and type", .set = set_preset},
    {"size", "WxH", DRAWERS, "as 5.5x2.1in, or in cm, mm or px; a width alone leaves the height free",
     .set = set_size},
    {"dpi", "N", DRAWERS, "the density of a PNG", .set = set_dpi},
    {"theme", "light|dark|mono", DRAWERS, "the colours", .set = set_theme},
    {"font", "FAMILY", DRAWERS, "an installed font", set_text, AT(figure.font)},
    {"font-size", "PT", DRAWERS, "the size of the labels", .set = set_font_size},
    {"x-scale", "linear|log", DRAWERS, "the scale of k (default: log past 20)",
     set_x_scale, .takes = TAKES_X_SCALE},
    {"y-range", "FROM:TO", DRAWERS, "the range of the values, as 0:0.8",
     set_y_range, .takes = TAKES_VALUES},
    {"no-bands", NULL, DRAWERS, "leave the intervals out",
     set_flag, AT(figure.no_bands), .takes = TAKES_BANDS},
    {"metric", "pass_at_k|pass_hat_k|gap", IN_REPORT | IN_PLOT, "show one metric",
     set_metric, .takes = TAKES_METRIC},
    {"panels", "dataset|group|run", DRAWERS, "a column of panels for each",
     set_panels, .takes = TAKES_RUN_PANELS | TAKES_SUBSET_PANELS},
    {"line", "LABEL=VALUE", DRAWERS, "a reference line; repeatable",
     set_reference, .takes = TAKES_VALUES},
    {"runs", "A,B", DRAWERS, "the runs to draw, in this order", .set = set_runs},
    {"color", "RUN=#RRGGBB", DRAWERS, "a run's colour; repeatable",
     set_colour, .takes = TAKES_COLOURS},
    {0},
};
/* clang-format on */

Spelling option_spelling(const Option *option)
{
    Spelling spelling = {{'-', option->letter}};
    if (option->name)
        g_snprintf(spelling.text, sizeof spelling.text, "--%s", option->name);
    return spelling;
}

char **option_choices(const Option *option)
{
    return option->value && g_ascii_islower(*option->value)
               ? g_strsplit_set(option->value, "|,", -1)
               : NULL;
}
