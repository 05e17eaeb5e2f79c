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

  function hasFeatures() {
    return Boolean(window.WebAssembly && window.OffscreenCanvas && window.BroadcastChannel && "serviceWorker" in navigator)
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

  if (window.isSecureContext === false || location.protocol === "file:") return fail("insecure");
  if (!hasFeatures()) return fail("old");
  var main = document.createElement("script");
  main.type = "module";
  main.src = "shell/main.js";
  main.onerror = function () { fail("download"); };
  document.body.appendChild(main);
})();
