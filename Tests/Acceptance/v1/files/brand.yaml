extends: ios26
card: {cornerRadius: 20}
