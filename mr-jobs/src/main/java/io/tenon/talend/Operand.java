package io.tenon.talend;

/** What an expression without operators stands for. */
sealed interface Operand permits Field, Literal {}
