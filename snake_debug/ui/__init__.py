"""The Textual app. `kit`, `play`, `debugger` and `app` each import only those before it."""
