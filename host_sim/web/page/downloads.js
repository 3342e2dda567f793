// Hands files to the player.

function saveAs(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function download(save, name) {
  saveAs(name, /^([0-9a-f]{2})*$/i.test(save) ? fromHex(save) : save); // a damaged one goes as it is
}

// The site's images are not kept for playing offline, and a plain link would fail with no word.
function listenToDownloads() {
  for (const link of document.querySelectorAll("a[download]")) {
    link.onclick = async (event) => {
      event.preventDefault();
      const name = link.getAttribute("href");
      tell(`Getting ${name}…`);
      try {
        const response = await fetch(link.href);
        if (!response.ok) return tell(`${name} was not downloaded: the site answered ${response.status}.`);
        saveAs(name, await response.blob());
        tell(`${name} is in your downloads.`);
      } catch {
        tell(`${name} was not downloaded: that needs the network.`);
      }
    };
  }
}
