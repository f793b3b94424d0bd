# usage: zsh -f complete.zsh FOLDER LINE
# Types LINE and a tab at a real prompt, with the completions in FOLDER, and prints what it became.
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath=(${(q)1:a} \$fpath); autoload compinit; compinit -u -D; cardsmith() { print -r -- \"<\$*>\" }; print RE''ADY"
zpty -r shell seen '*READY*'
zpty -w shell "$2"$'\t'"; print DO''NE"
zpty -r shell seen '*DONE*'
print -r -- ${${seen##*<}%%>*}
