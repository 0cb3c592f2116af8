@NullMarked
package com.example.queens;

import org.jspecify.annotations.NullMarked;
