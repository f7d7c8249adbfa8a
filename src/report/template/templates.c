#include "report/template/templates.h"

#include "base/error.h"
#include "base/prose.h"
#include "report/template/mustache.h"

#include <errno.h>
#include <string.h>

typedef struct {
    Arena *arena;
    const char *folder; /* of a user's template, or NULL */
    const char *sections;
} Loader;

const char *template_built_in(const char *name)
{
    const BuiltIn *template = built_in_templates;
    while (template->name && strcmp(template->name, name) != 0)
        template ++;
    return template->source;
}

static const char *read_template(const char *path, Arena *arena, GError **error)
{
    static const char bom[] = "\xEF\xBB\xBF";
    char *text = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &text, &size, NULL))
        error_set(error, ERROR_IO, "the template cannot be read: %s; check the path",
                  g_strerror(errno));
    else if (!g_utf8_validate_len(arena_adopt(arena, text), size, NULL))
        error_set(error, ERROR_IO, "the template is not UTF-8 text; save it as UTF-8");
    else
        return text + (g_str_has_prefix(text, bom) ? strlen(bom) : 0);
    error_locate(error, path, 0);
    return NULL;
}

static const char *load_partial(void *context, const char *name, GError **error)
{
    const Loader *loader = context;
    const char *path =
        loader->folder ? arena_printf(loader->arena, "%s/%s.mustache", loader->folder, name) : NULL;
    if (path && g_file_test(path, G_FILE_TEST_EXISTS))
        return read_template(path, loader->arena, error);
    const char *source =
        strcmp(name, "sections.md") == 0 ? loader->sections : template_built_in(name);
    if (!source)
        error_set(error, ERROR_IO,
                  "the partial %s is not built in, and there is no file %s; check its name",
                  Q(name), Q(path ? path : name));
    return source;
}

bool template_render(const TemplateChoice *choice, json_object *data, GString *out, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    const char *path = choice->path;
    const char *built_in = choice->built_in;
    Loader loader = {arena, path ? arena_adopt(arena, g_path_get_dirname(path)) : NULL,
                     choice->sections};
    Mustache mustache = {choice->escape, json_object_object_get(data, "text"), load_partial,
                         &loader};
    const char *source = path ? read_template(path, arena, error) : template_built_in(built_in);
    return source && mustache_render(&mustache, path ? path : built_in, source, data, out, error);
}
