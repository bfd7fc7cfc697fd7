// The same page lies in a run's folder, in `latest` and in archives, so its address decides where links lead.
"use strict";
{
  const path = location.pathname;
  const isInRun = /\/runs\/[\dT.-]+Z\/(report(\.html)?)?$/.test(path);
  const toOutput = isInRun ? "../../" : /\/latest\/(report(\.html)?)?$/.test(path) ? "../" : "";
  for (const link of toOutput ? document.querySelectorAll("[data-in-output]") : []) {
    link.href = toOutput + link.dataset.inOutput;
    link.hidden = false;
  }
  // A page under another name has been copied away from its files.
  for (const link of /\/(report(\.html)?)?$/.test(path) ? [] : document.querySelectorAll(".links a")) link.hidden = true;
  // In a notebook's frame, a link within the page would load the notebook.
  addEventListener("click", (event) => {
    const link = location.protocol === "about:" && event.target.closest("a[href^='#']");
    if (!link) return;
    event.preventDefault();
    document.getElementById(link.getAttribute("href").slice(1))?.scrollIntoView();
  });
}
