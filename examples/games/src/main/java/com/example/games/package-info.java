/** Games that are built on the library. */
@NullMarked
package com.example.games;

import org.jspecify.annotations.NullMarked;
