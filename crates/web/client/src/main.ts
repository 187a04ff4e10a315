import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { keepFocus } from "./ui/focus";

keepFocus();
mount(App, { target: document.body });
