"""The common mistakes, each as a change to the rules, and what to say of them."""
