// A link has the text after its #, which the browser sends nowhere. But a script that the manual's
// host adds may report the whole address, so this runs first and moves the text into the history.
function hideLink() {
  if (/^#(style|text)=/.test(location.hash)) {
    history.replaceState({ link: location.hash.slice(1) }, "", location.pathname + location.search);
  }
}
hideLink();
addEventListener("hashchange", hideLink);
