// The colour grades that `post.grade` chooses among. A production's own post/grades.glsl replaces
// these. Tints are in display colour.
struct Grade {
    vec3 blacks, middles, whites; // What each becomes; a plain middle is (0.5, 0.5, 0.5).
    float saturation, contrast;
};

const Grade GRADES[7] = Grade[](
    Grade(vec3(0.0), vec3(0.5), vec3(1.0), 1.0, 0.0),                                      // None
    Grade(vec3(0.012, 0.022, 0.034), vec3(0.47, 0.5, 0.52), vec3(1.0, 0.98, 0.93), 0.72, 0.2), // Slate
    Grade(vec3(0.03, 0.022, 0.018), vec3(0.54, 0.5, 0.44), vec3(1.0, 0.98, 0.92), 0.68, 0.15), // Straw
    Grade(vec3(0.012, 0.012, 0.015), vec3(0.51, 0.49, 0.46), vec3(1.0, 0.98, 0.93), 0.25, 0.4), // Silver
    Grade(vec3(0.005, 0.026, 0.034), vec3(0.44, 0.5, 0.52), vec3(0.98, 1.0, 0.98), 0.65, 0.3), // Steel
    Grade(vec3(0.03, 0.02, 0.014), vec3(0.56, 0.48, 0.39), vec3(1.0, 0.97, 0.86), 0.75, 0.25), // Amber
    Grade(vec3(0.008, 0.016, 0.036), vec3(0.51, 0.47, 0.47), vec3(1.0, 0.93, 0.82), 0.85, 0.35) // Ember
);
