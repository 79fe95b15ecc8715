import { Body, Controller, Patch, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { CategoryDto } from '../../clubs/clubs.dto';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { CategoryPlayersDto, EditCategoryDto, NewCategoryDto } from './categories.dto';
import { CategoriesService } from './categories.service';

@ApiTags('Categories')
@Controller('clubs/:slug/categories')
export class CategoriesController {
  constructor(private readonly categories: CategoriesService) {}

  /** Add a category of players, such as Ladies. The club's own answer lists them. */
  @Post()
  @Allow('run')
  create(@Access() access: ClubAccess, @Body() body: NewCategoryDto): Promise<CategoryDto> {
    return this.categories.create(access, body);
  }

  /** Rename a category, remove it, or bring it back. Past tournaments keep it. */
  @Patch(':categoryId')
  @Allow('run')
  edit(
    @Access() access: ClubAccess,
    @IdParam('category') id: string,
    @Body() body: EditCategoryDto,
  ): Promise<CategoryDto> {
    return this.categories.edit(access, id, body);
  }

  /** Put players in a category, or take them out. Open tournaments follow, and past ones do not. */
  @Patch(':categoryId/players')
  @Allow('run')
  place(
    @Access() access: ClubAccess,
    @IdParam('category') id: string,
    @Body() body: CategoryPlayersDto,
  ): Promise<CategoryPlayersDto> {
    return this.categories.place(access, id, body);
  }
}
