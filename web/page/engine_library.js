// Emscripten links this into the program. It is the passage between stage/platform/browser/page.cpp and host.ts.

addToLibrary({
  $mimicaConnect__deps: ["$FS", "$stringToNewUTF8", "$UTF8ToString"],
  $mimicaConnect__postset: "mimicaConnect();",
  $mimicaConnect: () => {
    Module["files"] = FS;
    Module["ask"] = (...request) => {
      const text = stringToNewUTF8(JSON.stringify(request));
      const answer = UTF8ToString(_mimicaAnswerPage(text) >>> 0);
      _free(text);
      /** @type {unknown} */
      const list = JSON.parse(answer);
      return /** @type {unknown[]} */ (list)[0];
    };
  },

  mimicaCallPage__deps: ["$mimicaConnect"],
  mimicaCallPage__sig: "ppppp",
  /** @type {(name: number, args: number, bytes: number, size: number) => number} */
  mimicaCallPage: (name, args, bytes, size) => {
    Module["reply"] = Module["answerProgram"](UTF8ToString(name), UTF8ToString(args), HEAPU8.slice(bytes, bytes + size));
    return Module["reply"].length;
  },

  mimicaTakeReply__sig: "vp",
  /** @type {(into: number) => void} */
  mimicaTakeReply: (into) => {
    HEAPU8.set(Module["reply"] ?? [], into);
    Module["reply"] = undefined;
  },
});
