#pragma once

// The files in Web, as UTF-8 strings that are built into the binary.

extern const char *_Nonnull const alertshot_page_html;
extern const char *_Nonnull const alertshot_base_css;
extern const char *_Nonnull const alertshot_report_css;
extern const char *_Nonnull const alertshot_report_js;
extern const char *_Nonnull const alertshot_report_html;
extern const char *_Nonnull const alertshot_gallery_css;
extern const char *_Nonnull const alertshot_gallery_js;
extern const char *_Nonnull const alertshot_gallery_html;
