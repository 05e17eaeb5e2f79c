// Shows the first screen in the reader's language, and starts the app if this browser can run it.
// It is written in old JavaScript, so that an old browser gets as far as saying so.

(function () {
  /** Each is a tiny module that uses one feature: SIMD, and exceptions. */
  var WASM_FEATURES = [
    [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11],
    [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11],
  ];

  /** As the companion chooses: by its switch, else by the browser. */
  function screen() {
    var chosen = /topiary_language=([\w-]+)/.exec(document.cookie);
    var wishes = (chosen ? [chosen[1]] : []).concat(navigator.languages || [], "en");
    for (var place = 0; place < wishes.length; place++) {
      var found = document.querySelector('script[lang|="' + wishes[place].split("-")[0] + '"]');
      if (found) return found;
    }
  }

  /** Another app's own browser keeps the games to itself, and lets no file out. */
  var IN_AN_APP = /\bLine\/|FBAN|FBAV|FB_IAB|Instagram|Barcelona|MicroMessenger|; wv\)/i;
  var LEAVE_LINE = "openExternalBrowser=1";

  /** Whether the app is not to start here. */
  function offerWayOut() {
    var place = location.host + location.pathname;
    var scheme = location.protocol.slice(0, -1);
    var android = /Android/.test(navigator.userAgent);
    // Games that are stored in here already must stay in reach.
    var returning = Boolean(navigator.serviceWorker && navigator.serviceWorker.controller);
    var notice = document.querySelector('[data-notice="in-app"]');
    notice.querySelector("a").href = android ? "intent://" + place + "#Intent;scheme=" + scheme + ";end" : "x-safari-" + scheme + "://" + place;
    notice.querySelector("code").textContent = scheme + "://" + place;
    notice.removeAttribute("hidden");
    if (returning) return false;
    document.body.className = "failed";
    if (/\bLine\//i.test(navigator.userAgent) && location.search.indexOf(LEAVE_LINE) < 0) location.replace("?" + LEAVE_LINE + location.hash);
    return true;
  }

  function hasFeatures() {
    return Boolean(window.CSS && CSS.supports("selector(:has(a))") && window.WebAssembly && window.OffscreenCanvas && window.BroadcastChannel && "serviceWorker" in navigator)
      && WASM_FEATURES.every(function (bytes) { return WebAssembly.validate(new Uint8Array(bytes)); });
  }

  function fail(reason) {
    document.body.className = "failed";
    document.querySelector('[data-notice="' + reason + '"]').removeAttribute("hidden");
  }

  var shown = screen();
  document.documentElement.lang = shown.lang;
  document.getElementById("screen").innerHTML = shown.text;
  document.querySelector("#notices").onclick = function (event) {
    if (event.target.hasAttribute("data-restart")) location.reload();
  };

  if (IN_AN_APP.test(navigator.userAgent) && offerWayOut()) return;
  if (window.isSecureContext === false || location.protocol === "file:") return fail("insecure");
  if (!hasFeatures()) return fail("old");
  var main = document.createElement("script");
  main.type = "module";
  main.src = "shell/main.js";
  main.onerror = function () { fail("download"); };
  document.body.appendChild(main);
})();
