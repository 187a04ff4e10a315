import { MediaQuery } from "svelte/reactivity";

/** Whether there is room for columns side by side. The same width is written in the style sheets. */
export const wide = new MediaQuery("min-width: 900px");
