/* What Swift cannot say itself: Graphviz's macros, and the signatures that differ between its versions. */
#include <gvc.h>
#include <gvplugin.h>
#include <stdlib.h>
#include <string.h>

/* unsigned before Graphviz 13, size_t since; the version macros only arrived in 14. */
typedef int (*flow_render_with_size_t)(GVC_t *, graph_t *, const char *, char **, size_t *);
typedef __typeof__(_Generic(&gvRenderData, flow_render_with_size_t: (size_t)0, default: 0u)) flow_length_t;

/* A context for layouts without text. Its idle text plugin outranks Pango, whose 40 libraries then stay unloaded. */
static inline GVC_t *flow_context_without_text(void) {
  static void *engine[1];
  static gvplugin_installed_t types[] = {{0, "textlayout", 1000, engine, 0}, {0, 0, 0, 0, 0}};
  static gvplugin_api_t apis[] = {{API_textlayout, types}, {(api_t)0, 0}};
  static gvplugin_library_t library = {(char *)"flowmap", apis};
  static lt_symlist_t builtins[] = {{"gvplugin_flowmap_LTX_library", &library}, {0, 0}};
  return gvContextPlugins(builtins, 1);
}

/* Declining to name subgraphs makes cgraph number them in order; 2.43 would sort them by address. */
static inline long flow_map_id(void *state, int kind, char *name, IDTYPE *id, int create) {
  return kind == AGRAPH && name ? 0 : AgIdDisc.map(state, kind, name, id, create);
}

static inline int flow_read_text(void *channel, char *buffer, int capacity) {
  const char **text = (const char **)channel;
  size_t count = strnlen(*text, (size_t)capacity);
  memcpy(buffer, *text, count);
  *text += count;
  return (int)count;
}

static inline Agraph_t *flow_parse(const char *dot) {
  static Agiddisc_t ids; /* The graph keeps pointers to these. */
  static Agiodisc_t io;
  static Agdisc_t discipline;
  ids = AgIdDisc, ids.map = flow_map_id;
  io = AgIoDisc, io.afread = flow_read_text;
  discipline = AgDefaultDisc, discipline.id = &ids, discipline.io = &io;
  return agread(&dot, &discipline);
}

static inline void flow_set_drawing(Agraph_t *graph, const char *drawing) {
  agsafeset(graph, (char *)"_background", (char *)drawing, (char *)"");
}

/* Free the result with gvFreeRenderData. */
static inline char *flow_render(GVC_t *context, Agraph_t *graph, const char *format, size_t *count) {
  char *data = NULL;
  flow_length_t length = 0;
  *count = gvRenderData(context, graph, format, &data, &length) == 0 ? length : 0;
  return data;
}

static inline pointf flow_node_center(Agnode_t *node) { return ND_coord(node); }
static inline size_t flow_edge_sequence(Agedge_t *edge) { return AGSEQ(edge); }
static inline bezier *flow_edge_curve(Agedge_t *edge) { return ED_spl(edge) ? ED_spl(edge)->list : NULL; }
static inline pointf *flow_edge_label_center(Agedge_t *edge) { return ED_label(edge) ? &ED_label(edge)->pos : NULL; }
