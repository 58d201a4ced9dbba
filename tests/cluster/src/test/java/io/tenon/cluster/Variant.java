package io.tenon.cluster;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;

/** A slow test that others nearly repeat. {@code tests/platforms.sh variants} runs these. */
@Tag("variant")
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@interface Variant {}
