// Every way that a photo comes in: the camera, the file picker, a drop or a paste.

/** Call `onFiles(files)` when a file input inside `root` is used. */
export function onChosen(root, onFiles) {
  root.addEventListener("change", ({ target }) => {
    if (target.type !== "file" || !target.files.length) return;
    const files = [...target.files];
    target.value = ""; // so that the same file can be chosen again
    onFiles(files);
  });
}

/** As `onChosen`, and also for files dropped or pasted anywhere on the page. */
export function onPhotos(root, onFiles) {
  onChosen(root, onFiles);
  const take = (event, { files }) => {
    document.body.classList.remove("dropping");
    if (!files.length) return;
    event.preventDefault();
    onFiles([...files]);
  };
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
}
