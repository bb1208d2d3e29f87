for (const site of document.querySelectorAll(".site")) {
  const filter = site.querySelector("select");
  filter?.addEventListener("change", () => {
    for (const row of site.querySelectorAll("[data-folder]")) {
      row.hidden = filter.value !== "" && row.dataset.folder !== filter.value;
    }
  });
}
