/* The check for overlap and clipping must itself catch a broken layout. */
#include "plot/scene.h"
#include "support/check.h"

/* The fault of a page of 200 by 100 points with a word at (50, 40), and one more shape. */
static char *fault_with(ShapeKind kind, Point from, Point to)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Typesetter) typesetter = typesetter_new(&(Theme){media[0], SCHEME_LIGHT});
    Scene *scene = scene_new(arena);
    scene->width = 200;
    scene->height = 100;
    scene_add_text(scene, text_set(typesetter, "Attempts", TEXT_BODY), (Point){50, 40}, (Colour){0},
                   false);
    if (kind == SHAPE_TEXT)
        scene_add_text(scene, text_set(typesetter, "Problems", TEXT_BODY), from, (Colour){0},
                       to.y != 0);
    else
        scene_add(scene, (Shape){.kind = kind,
                                 .points = (Point[]){from, to},
                                 .count = kind == SHAPE_MARKER ? 1 : 2,
                                 .width = 2,
                                 .solid = true});
    return g_strdup(scene_fault(scene) ? scene_fault(scene) : "sound");
}

TEST(faults_are_caught)
{
    static const struct {
        const char *why;
        ShapeKind kind;
        Point from, to;
        const char *fault;
    } cases[] = {
        {"text on the next line", SHAPE_TEXT, {50, 55}, {0, 0}, "sound"},
        {"text on text", SHAPE_TEXT, {70, 43}, {0, 0}, "overlap"},
        {"upright text across text", SHAPE_TEXT, {60, 70}, {0, 1}, "overlap"},
        {"text past the edge", SHAPE_TEXT, {180, 10}, {0, 0}, "off the page"},
        {"a line through text", SHAPE_STROKE, {10, 10}, {130, 82}, "overlap"},
        {"a line whose box alone holds the text", SHAPE_STROKE, {5, 5}, {60, 95}, "sound"},
        {"a marker on text", SHAPE_MARKER, {60, 46}, {0, 0}, "overlap"},
        {"a line to nowhere", SHAPE_STROKE, {10, 10}, {NAN, 10}, "off the page"},
    };
    for (size_t i = 0; i < COUNT_IN(cases); i++) {
        g_autofree char *fault = fault_with(cases[i].kind, cases[i].from, cases[i].to);
        if (!strstr(fault, cases[i].fault))
            fail_msg("%s: %s", cases[i].why, fault);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(faults_are_caught)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
