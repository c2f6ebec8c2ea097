#pragma once

class QUrl;
class QWidget;

/// The one entry of the module `lucerna_web`: a browser for http and https that starts at `url`, keeps no
/// history or cookies on disk, and downloads nothing. The caller owns it.
extern "C" QWidget* lucernaWebView(const QUrl& url);
