/**
 * Calls `onData` after each new write of a live gallery. A page on file:// may not fetch, but it
 * may load scripts: a tiny one names the latest version, and a second one holds its data.
 */
function follow(onData) {
  const interval = 120;
  let latest;
  let shown;

  const run = (name) =>
    new Promise((resolve) => {
      const script = element("script", { src: `${name}?t=${Date.now()}` });
      script.onload = script.onerror = ({ type }) => {
        script.remove();
        resolve(type === "load");
      };
      document.head.append(script);
    });

  window.alertshotVersion = (value) => (latest = value);
  window.alertshotData = (version, data) => {
    shown = version;
    onData(data);
  };

  async function poll() {
    const isThere = await run("gallery-version.js");
    byID("live").hidden = !isThere;
    if (isThere && latest !== shown) await run("gallery-data.js");
    setTimeout(poll, isThere ? interval : 10 * interval);
  }
  poll();
}
