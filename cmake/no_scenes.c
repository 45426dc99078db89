typedef int no_scenes;
